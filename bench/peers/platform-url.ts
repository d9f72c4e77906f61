/** What an add-in author does with `new URL`: supply a missing scheme, and catch the refusal. */
export function platformUrl(cell: string): URL | undefined {
  try {
    return new URL(cell.includes("://") ? cell : `https://${cell}`);
  } catch {
    return undefined;
  }
}
