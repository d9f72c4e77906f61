/** Thai, Lao, Chinese, Japanese and Korean letters, for a character class. Their words touch a link with no space. */
export const UNSPACED = String.raw`\u0e00-\u0eff\u1100-\u11ff\u3005-\u3007\u3041-\u30fa\u30fc-\u31ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\uff66-\uff9f`;

/** What a sticky pattern matches at an offset, or "". */
export function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.test(text) ? text.slice(offset, pattern.lastIndex) : "";
}
