import { decodeForm } from "./percent";
import type { Reading } from "./reading";

const SEMICOLON = 59;
const ESCAPED_AMPERSAND_END = "amp;";

/** Steps through the pairs of a query without slicing any that nobody asks for. Offsets point into the cell's text. */
export class QueryCursor {
  /** Where the previous pair ended, so where the separator before this one starts. */
  separatorStart = 0;
  start = 0;
  nameEnd = 0;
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
      if (this.end === this.start) continue;

      if (this.nextEquals < this.start) {
        const equals = text.indexOf("=", this.start);
        this.nextEquals = equals < 0 ? text.length : equals;
      }
      this.nameEnd = Math.min(this.nextEquals, this.end);
      return true;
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
    return decodeForm(this.writtenName);
  }

  get value(): string {
    return decodeForm(this.writtenValue);
  }
}
