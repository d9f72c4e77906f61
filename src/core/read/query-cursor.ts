import { decodeBetween } from "../text/percent";
import { BLANK, type Reading } from "./reading";

const SPACE = 0x20;
const PERCENT = 0x25;
const PLUS = 0x2b;
const SEMICOLON = 0x3b;
const EQUALS = 0x3d;
const LAST_ASCII = 0x7f;
const LOWER_CASE_BIT = 0x20;
const ESCAPED_AMPERSAND_END = "amp;";

/** Characters that may stand for others, once decoded or put in lower case. */
function isSpeltOtherwise(code: number): boolean {
  return code === PERCENT || code === PLUS || code <= SPACE || code > LAST_ASCII;
}

/** Steps through the pairs of a query without slicing any that nobody asks for. Offsets point into the cell's text. */
export class QueryCursor {
  /** Keeps the layout of cursors alive between calls, as BLANK does for readings. */
  static readonly idle = new QueryCursor(BLANK);

  /** Where the previous pair ended, so where the separator before this one starts. */
  separatorStart = 0;
  start = 0;
  end: number;
  private readonly text: string;
  private readonly queryEnd: number;
  /** Remembered, so that a long run of pairs with no "=" is searched once. */
  private nextEquals = -1;
  private isFirst = true;

  constructor(reading: Reading) {
    this.text = reading.text;
    this.queryEnd = reading.queryEnd;
    this.end = reading.queryStart;
  }

  /** Moves to the next pair that is not empty. False when there is none. */
  next(): boolean {
    const { text, queryEnd } = this;
    while (this.end < queryEnd) {
      this.separatorStart = this.end;
      this.start = this.isFirst ? this.end : this.afterSeparator();
      this.isFirst = false;
      const ampersand = text.indexOf("&", this.start);
      this.end = ampersand < 0 || ampersand > queryEnd ? queryEnd : ampersand;
      if (this.end > this.start) return true;
    }
    return false;
  }

  /** Links copied out of HTML have "&amp;" for "&", sometimes twice over. */
  private afterSeparator(): number {
    const { text } = this;
    let start = this.end + 1;
    while (
      start + 3 < this.queryEnd &&
      text.charCodeAt(start + 3) === SEMICOLON &&
      text.slice(start, start + 4).toLowerCase() === ESCAPED_AMPERSAND_END
    ) {
      start += ESCAPED_AMPERSAND_END.length;
    }
    return start;
  }

  private get nameEnd(): number {
    if (this.nextEquals < this.start) {
      const equals = this.text.indexOf("=", this.start);
      this.nextEquals = equals < 0 ? this.text.length : equals;
    }
    return Math.min(this.nextEquals, this.end);
  }

  /**
   * How the pair's name, as written, stands to a trimmed one. Most differ within a few characters, which is far
   * cheaper to see than decoding them. "perhaps" leaves it to `name`.
   */
  compareName(name: string): "same" | "different" | "perhaps" {
    const { text, start, end } = this;
    const shared = Math.min(name.length, end - start);
    let index = 0;
    for (; index < shared; index++) {
      const written = text.charCodeAt(start + index);
      const wanted = name.charCodeAt(index);
      if (written === wanted && written > EQUALS) continue;
      if (isSpeltOtherwise(written) || (written ^ wanted) === LOWER_CASE_BIT) return "perhaps";
      if (written !== wanted || written === EQUALS) return "different";
    }
    if (index < name.length) return "different";
    const following = start + index < end ? text.charCodeAt(start + index) : EQUALS;
    if (following !== EQUALS) return isSpeltOtherwise(following) ? "perhaps" : "different";
    this.nextEquals = start + index;
    return "same";
  }

  get writtenName(): string {
    return this.text.slice(this.start, this.nameEnd);
  }

  get writtenValue(): string {
    return this.text.slice(this.nameEnd + 1, this.end);
  }

  get hasValue(): boolean {
    return this.nameEnd < this.end;
  }

  get name(): string {
    return decodeBetween(this.text, this.start, this.nameEnd, true);
  }

  get value(): string {
    return decodeBetween(this.text, this.nameEnd + 1, this.end, true);
  }
}
