import { scanText, type Mention } from "./scan-text";

const JSON_ESCAPE = /\\(?:\/|u00(?:26|3d))/gi;

/** The link without the escapes that JSON put in it. */
export function linkText(text: string, { start, end }: Mention): string {
  const written = text.slice(start, end);
  if (!written.includes("\\")) return written;
  return written.replace(JSON_ESCAPE, (escape) => JSON.parse(`"${escape.toLowerCase()}"`) as string);
}

/** In [caption](link), [caption|link] and <link|caption>, a caption that only repeats the link is not a second one. */
function repeats(text: string, caption: Mention, target: Mention | undefined): boolean {
  if (!target) return false;
  const isFirst = caption.start < target.start;
  const between = isFirst ? text.slice(caption.end, target.start) : text.slice(target.end, caption.start);
  const isMarkup =
    between === "|" ? /[[<;]/.test(text.charAt(Math.min(caption.start, target.start) - 1)) : between === "](";
  if (!isMarkup) return false;
  const captionText = linkText(text, caption);
  const targetText = linkText(text, target);
  return targetText.includes(captionText) && (isFirst || captionText !== targetText);
}

/** The links in free text, as written. A defanged one stays defanged. */
export function findLinks(text: string): string[] {
  const links = scanText(text).filter(({ kind }) => kind === "link");
  return links
    .filter((link, index) => !repeats(text, link, links[index + 1]) && !repeats(text, link, links[index - 1]))
    .map((link) => linkText(text, link));
}
