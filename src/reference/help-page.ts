import markdownIt from "markdown-it";
import type { FunctionInfo } from "./metadata";
import { referenceMarkdown } from "./reference-markdown";

const STYLE = `
  :root { color-scheme: light dark; --line: #8884; --tint: #8881; }
  body { max-width: 56rem; margin: 2rem auto; padding: 0 1.25rem; font: 1rem/1.55 "Segoe UI", system-ui, sans-serif; }
  h2 { margin-top: 2.5rem; padding-top: 1rem; border-top: 1px solid var(--line); }
  h2 a { scroll-margin-top: 1.5rem; }
  code { padding: 0.1em 0.3em; border-radius: 4px; background: var(--tint); font: 0.875em Consolas, Menlo, monospace; overflow-wrap: anywhere; }
  table { width: 100%; margin: 1rem 0; border-collapse: collapse; }
  th, td { min-width: 7rem; padding: 0.4rem 0.75rem 0.4rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
`;

/** The page that each function's help link in Excel points into. */
export function helpPage(functions: readonly FunctionInfo[]): string {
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
${markdownIt({ html: true }).render(referenceMarkdown(functions))}</main>
</body>
</html>
`;
}
