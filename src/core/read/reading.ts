import { labelStart, suffixStartOf } from "./public-suffix";

export const MAX_CELL_LENGTH = 32_767;
export const NO_PORT = -1;
const NOT_LOCATED = -1;
const SLASH = 0x2f;

export type CellValue = string | number | boolean;

export type Kind = "blank" | "url" | "relative" | "email" | "unreadable";

/** Only a "name" has a domain and a suffix. An "app" is the id in an android-app:// or ios-app:// link. */
export type HostType = "none" | "name" | "address" | "app";

/** Users compare against these words in their formulas, so they never change. */
export type Finding =
  | "More than one URL"
  | "Text around the URL"
  | "Invalid port"
  | "Invalid host"
  | "Unknown domain ending"
  | "Not a URL"
  | "Defanged"
  | "No host"
  | "Email address"
  | "No scheme"
  | "Mistyped scheme"
  | "Contains spaces"
  | "No domain ending"
  | "Contains a password"
  | "Contains a user name"
  | "Mixed alphabets in host"
  | "URL inside the path"
  | "UTM tags without ?"
  | "UTM tags after a second ?"
  | "UTM tags after #"
  | "Repeated UTM tag";

/** Why a cell is no working link. Only a check needs to know how many of "several words" are URLs, so it counts them. */
export type Flaw = Finding | "several words";

/** What the reader learned of one cell. Everything after the host is kept as offsets and sliced on demand. */
export class Reading {
  /** Set for an unreadable cell, and for a defanged one, which has its parts all the same. */
  flaw: Flaw | undefined = undefined;
  mistypedScheme = false;
  userInfo = "";
  port = NO_PORT;
  /** The same as the host unless that is international. */
  asciiHost: string;
  hasBackslashesForSlashes = false;
  /** Whether the suffix and the domain were located by the hosted rules. Undefined until they are asked for. */
  private locatedAsHosted: boolean | undefined = undefined;
  private locatedSuffixStart = 0;
  private locatedDomainStart = 0;
  private locatedPathEnd = NOT_LOCATED;
  private locatedQueryEnd = NOT_LOCATED;
  /** "a=1&b=2": a query with no "?" before it. */
  isBareQuery = false;

  constructor(
    public kind: Kind,
    /** The cell as it was given. */
    readonly cell: CellValue,
    /** The link in the cell, without the spaces, quotes, caption or escaping around it. Offsets point into this. */
    readonly text: string,
    public pathStart: number = text.length,
    public scheme: string = "",
    public host: string = "",
    public hostType: HostType = "none",
  ) {
    this.asciiHost = host;
  }

  /** The same link in another spelling: of its text, or of its host. */
  respelt(text: string, pathStart: number, host: string = this.host): Reading {
    const copy = new Reading(this.kind, this.cell, text, pathStart, this.scheme, host, this.hostType);
    copy.flaw = this.flaw;
    copy.mistypedScheme = this.mistypedScheme;
    copy.userInfo = this.userInfo;
    copy.port = this.port;
    copy.asciiHost = this.asciiHost;
    copy.hasBackslashesForSlashes = this.hasBackslashesForSlashes;
    return copy;
  }

  private locateSuffix(hosted: boolean): void {
    this.locatedSuffixStart = this.hostType === "name" ? suffixStartOf(this.host, this.asciiHost, hosted) : 0;
    this.locatedDomainStart = labelStart(this.host, Math.max(this.locatedSuffixStart - 1, 0));
    this.locatedAsHosted = hosted;
  }

  /** An offset into the host. 0 if it has no suffix. */
  suffixStart(hosted: boolean): number {
    if (this.locatedAsHosted !== hosted) this.locateSuffix(hosted);
    return this.locatedSuffixStart;
  }

  domainStart(hosted: boolean): number {
    if (this.locatedAsHosted !== hosted) this.locateSuffix(hosted);
    return this.locatedDomainStart;
  }

  /** Where a mark first is from the path on, or else the end. Many links end at their host, and need no search. */
  private find(mark: string): number {
    const { text, pathStart } = this;
    const isAtEnd = pathStart >= text.length || (pathStart + 1 === text.length && text.charCodeAt(pathStart) === SLASH);
    const index = isAtEnd ? -1 : text.indexOf(mark, pathStart);
    return index < 0 ? text.length : index;
  }

  /** Where the query ends: at the "#", or at the end of the text. */
  get queryEnd(): number {
    if (this.locatedQueryEnd === NOT_LOCATED) this.locatedQueryEnd = this.find("#");
    return this.locatedQueryEnd;
  }

  get pathEnd(): number {
    if (this.locatedPathEnd === NOT_LOCATED) {
      this.locatedPathEnd = this.isBareQuery ? 0 : Math.min(this.find("?"), this.queryEnd);
    }
    return this.locatedPathEnd;
  }

  /** Equal to queryEnd when the query is absent or empty. */
  get queryStart(): number {
    return this.isBareQuery ? 0 : Math.min(this.pathEnd + 1, this.queryEnd);
  }

  get query(): string {
    return this.pathEnd === this.text.length ? "" : this.text.slice(this.queryStart, this.queryEnd);
  }

  get fragment(): string {
    return this.queryEnd === this.text.length ? "" : this.text.slice(this.queryEnd + 1);
  }

  /** False for blank and unreadable cells, which have no parts. */
  get isReadable(): boolean {
    return this.kind !== "blank" && this.kind !== "unreadable";
  }

  /** The scheme and host are the real ones, but `text` is as written, so that a link made from it stays unclickable. */
  get isDefanged(): boolean {
    return this.flaw === "Defanged";
  }

  /** A bare address or a mailto: link to one. */
  get isMailbox(): boolean {
    return this.kind === "email" || (this.scheme === "mailto" && this.host !== "");
  }
}

/**
 * Shared by all blank cells. It also keeps the class's layout alive between calls: once no instance is left, a garbage
 * collection makes V8 discard the code it compiled for them, and the next range takes half as long again.
 */
export const BLANK = new Reading("blank", "", "");

export function unreadable({ cell, text }: Pick<Reading, "cell" | "text">, flaw: Flaw): Reading {
  const reading = new Reading("unreadable", cell, text);
  reading.flaw = flaw;
  return reading;
}
