// Univer's reading of pasted HTML drops the links in tables, runs a list together in one cell, and takes Excel's text
// for numbers. So it is given only tables, in which each cell that it would spoil is replaced by a placeholder.
import { withDecimalPoint } from "./locale";

/** A cell that is text whatever it looks like. */
export interface PastedText {
  text: string;
  address?: string;
}

/** A noncharacter, which no real text starts with. */
const PLACEHOLDER = "\ufdd0";
const TEXT_FORMAT = /mso-number-format:\s*["']?\\?@/;
const BLOCKS = "address,article,blockquote,br,dd,div,dt,figcaption,footer,h1,h2,h3,h4,h5,h6,header,li,p,pre,section";

function placeholderFor(cell: PastedText): string {
  return PLACEHOLDER + encodeURIComponent(JSON.stringify(cell));
}

/** What a pasted value stands for, if it is a placeholder. */
export function behindPlaceholder(value: unknown): PastedText | undefined {
  if (typeof value !== "string" || !value.startsWith(PLACEHOLDER)) return undefined;
  return JSON.parse(decodeURIComponent(value.slice(1))) as PastedText;
}

/** As written: `href` would resolve a relative address against the playground's own. */
function addressOf(link: Element | null | undefined): string | undefined {
  return link?.getAttribute("href")?.trim() || undefined;
}

/** The lines that a browser would show, each with its first link; tables are left whole. */
function linesOf(root: Element): (PastedText | HTMLTableElement)[] {
  const lines: (PastedText | HTMLTableElement)[] = [];
  let line: PastedText = { text: "" };

  function endLine(): void {
    // Only no-break spaces count in HTML, and Excel writes a cell's own spaces as those.
    const text = line.text
      .replace(/[ \t\r\n]+/g, " ")
      .replace(/^ | $/g, "")
      .replace(/\u00a0/g, " ");
    if (text.trim()) lines.push({ ...line, text });
    line = { text: "" };
  }

  function visit(node: Node): void {
    if (node instanceof Text) {
      const parent = node.parentElement;
      (parent?.closest("pre") ? node.data.split("\n") : [node.data]).forEach((text, index) => {
        if (index > 0) endLine();
        if (text.trim()) line.address ??= addressOf(parent?.closest("a"));
        line.text += text;
      });
    } else if (node instanceof HTMLTableElement) {
      endLine();
      lines.push(node);
    } else if (node instanceof HTMLElement && !node.matches("script,style,title")) {
      const isBlock = node.matches(BLOCKS);
      if (isBlock) endLine();
      node.childNodes.forEach(visit);
      if (isBlock) endLine();
    }
  }

  root.childNodes.forEach(visit);
  endLine();
  return lines;
}

/** The classes to which Excel's style sheet gives the Text format. */
function textClassesIn(styles: string): string[] {
  return styles
    .split("}")
    .filter((rule) => TEXT_FORMAT.test(rule))
    .flatMap((rule) => /\.([\w-]+)\s*\{/.exec(rule)?.[1] ?? []);
}

function protect(cell: Element, textClasses: string[]): void {
  const address = addressOf(cell.querySelector("a[href]"));
  const isText =
    TEXT_FORMAT.test(cell.getAttribute("style") ?? "") || textClasses.some((name) => cell.classList.contains(name));
  if (address || isText) {
    const text = linesOf(cell)
      .map((line) => ("text" in line ? line.text : ""))
      .join("\n");
    if (text || address) cell.textContent = placeholderFor({ text: text || (address ?? ""), address });
    return;
  }
  const number = withDecimalPoint(cell.textContent ?? "");
  if (number !== cell.textContent) cell.textContent = number;
}

/** The tables to paste; undefined if the HTML has neither table nor link, and so no more than its plain text. */
export function asTables(html: string): string | undefined {
  const page = new DOMParser().parseFromString(html, "text/html");
  if (!page.querySelector("table, a[href]")) return undefined;
  const style = page.querySelector("style");
  const textClasses = textClassesIn(style?.textContent ?? "");
  for (const cell of page.querySelectorAll("td, th")) if (!cell.querySelector("table")) protect(cell, textClasses);

  const tables: HTMLTableElement[] = [];
  let ofLines: HTMLTableElement | undefined;
  for (const line of linesOf(page.body)) {
    if (line instanceof HTMLTableElement) {
      tables.push(line);
      ofLines = undefined;
    } else {
      if (!ofLines) tables.push((ofLines = page.createElement("table")));
      ofLines.insertRow().insertCell().textContent = placeholderFor(line);
    }
  }
  return [style, ...tables].map((element) => element?.outerHTML ?? "").join("");
}
