import type { Placing, ValueType } from "../../writing";
import { STANDARD_PARTS } from "./presets";
import type { FoundParameter } from "./scan";

export type Mode = "parts" | "columns" | "rows";

export interface ParameterChoice extends Pick<FoundParameter, "name" | "exactCase" | "isPadded"> {
  type: ValueType;
}

/** Parameters to rows always go to a new sheet. */
export interface SplitChoices extends Placing {
  /** Parts, parameters to columns, or parameters to rows. */
  mode: Mode;
  /** Names that `findPart` knows, such as `domain`, `/1` and `?utm_source`. */
  parts: string[];
  portAsText: boolean;
  parameters: ParameterChoice[];
  /** Which value of a repeated parameter goes in its column. */
  repeated: "first" | "last" | "all";
  /** Whether, in rows, a URL without parameters still gets a row. */
  keepWithoutParameters: boolean;
  strict: { scheme: boolean; spaces: boolean };
  hosted: boolean;
  /** Refused if the preview gives a reason in `formulasOff`. */
  formulas: boolean;
}

export const DEFAULT_CHOICES: SplitChoices = {
  mode: "parts",
  parts: STANDARD_PARTS,
  portAsText: false,
  parameters: [],
  repeated: "first",
  keepWithoutParameters: true,
  prefix: null,
  strict: { scheme: false, spaces: false },
  hosted: false,
  destination: "after",
  formulas: false,
  replaceOwn: [],
};
