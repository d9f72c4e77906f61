import type { Reading } from "../read/reading";
import { hasCommonEnding, suffixOf } from "../read/suffix";

/** Real endings that far more often end the name of a file. */
const FILE_NAME = /\.(?:zip|mov|py|md|sh|java|cab|tf)$/;
/** Endings that many sites use too. These are files only under a name that programmers and designers favour. */
const USUAL_FILE_NAME =
  /^(?:main|index|lib(?:c|ssl|crypto)?|mod|test|script|setup|install|build|config|utils?|model|logo|.*_.*)\.(?:pl|pm|rs|so|cc|ai|ps|pt|ml|mk|am|in|ac)$/;
const CAPITALISED_ENDING = /\.\p{Lu}\p{Ll}+$/u;
/** An item of a numbered list, or a time such as 10.am. */
const SHORT_NUMBER = /^\d\d?\.[^.]+$/;

/** A name alone, with no scheme, www, port or path, under an ending that does not speak for it as .com and .co.uk do. */
function isBareName(reading: Reading): boolean {
  const { text, host } = reading;
  return (
    reading.hostType === "name" &&
    text.length === host.length &&
    !host.startsWith("www.") &&
    !hasCommonEnding(host) &&
    !suffixOf(reading, false).includes(".")
  );
}

export function isFileName(reading: Reading): boolean {
  return isBareName(reading) && (FILE_NAME.test(reading.host) || USUAL_FILE_NAME.test(reading.host));
}

/** Whether, among other words, this is likelier a file, or a full stop with no space after it, than a site. */
export function isProse(reading: Reading): boolean {
  return (
    isFileName(reading) ||
    (isBareName(reading) && (CAPITALISED_ENDING.test(reading.text) || SHORT_NUMBER.test(reading.text)))
  );
}
