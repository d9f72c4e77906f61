import markdownIt, { type StateCore } from "markdown-it";
import type { FunctionInfo } from "./metadata";
import { referenceMarkdown } from "./reference-markdown";

const STYLE = `
  :root { color-scheme: light dark; --line: #8884; --tint: #8881; }
  body { max-width: 56rem; margin: 2rem auto; padding: 0 1.25rem; font: 1rem/1.55 "Segoe UI", system-ui, sans-serif; overflow-wrap: break-word; }
  h2 { margin-top: 2.5rem; padding-top: 1rem; border-top: 1px solid var(--line); }
  h2 a { scroll-margin-top: 1.5rem; }
  code { padding: 0.1em 0.3em; border-radius: 4px; background: var(--tint); font: 0.875em Consolas, Menlo, monospace; overflow-wrap: anywhere; }
  table { width: 100%; margin: 1rem 0; border-collapse: collapse; }
  th, td { min-width: 7rem; padding: 0.4rem 0.75rem 0.4rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
  pre { white-space: pre-wrap; }
  @media (max-width: 40rem) {
    thead { display: none; }
    table, tbody, tr, td { display: block; }
    tr { padding: 0.5rem 0; border-bottom: 1px solid var(--line); }
    td { padding: 0.1rem 0; border: none; }
    td::before { content: attr(data-heading); margin-right: 0.5rem; font-size: 0.8rem; font-weight: 600; opacity: 0.75; }
  }
`;

/** Gives each table cell its column's heading, for narrow windows, where the cells of a row stack. */
function labelCells({ tokens }: StateCore): void {
  let headings: string[] = [];
  let column = 0;
  tokens.forEach((token, index) => {
    if (token.type === "table_open") headings = [];
    if (token.type === "tr_open") column = 0;
    if (token.type === "th_open") headings.push(tokens[index + 1]!.content);
    if (token.type === "td_open") token.attrSet("data-heading", headings[column++]!);
  });
}

/** The page that each function's help link in Excel points into. */
export function helpPage(functions: readonly FunctionInfo[]): string {
  const markdown = markdownIt({ html: true });
  markdown.core.ruler.push("label_cells", labelCells);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>URL Tools functions</title>
<link rel="icon" href="assets/icon-32.png">
<style>${STYLE}</style>
</head>
<body>
<main>
${markdown.render(referenceMarkdown(functions))}</main>
</body>
</html>
`;
}
