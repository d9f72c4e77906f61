/** Where Excel's behaviour is undocumented, only reported, or differs between builds, tests can have it either way. */
export interface Beliefs {
  /** What a cell in the Text format does with a string. */
  textFormat: "keeps-all" | "drops-apostrophe" | "runs-formulas" | "ignored";
  /** Whether a leading apostrophe marks the rest as text or is a character like any other. */
  apostrophe: "marker" | "literal";
  /** What a function gets for an empty cell where it takes `any`. */
  blankArgument: null | 0 | "";
  /** Whether an error among a function's results stays in its own cell. */
  errorsPerElement: boolean;
  /** Which hidden rows a block write skips, so that its values land too far down. */
  writesSkip: "filtered-rows" | "hidden-rows" | "nothing";
  /** Whether a link's fragment can be read at all. */
  linksKeepFragment: boolean;
  /** A function that is given more cells is not called, as is said of Excel on the web. */
  mostCellsInArgument: number;
  /** Whether a function can be given `A:A`, which on the web is reported to give #CALC!. */
  takesWholeColumns: boolean;
  /** The workbook's date system. */
  firstYear: 1900 | 1904;
  /** Whether a binding whose cells were deleted fails `bindings.load`, `getItem` and its own `delete`. */
  lostBindingsFail: boolean;
  /** Which merges a range reports: all that it touches, those that start in it, or just the first cell of those. */
  mergesReported: "all" | "starting-inside" | "first-cell";
  /** Whether an oversized request or answer fails as a plain internal error, which does not name the cause. */
  oversizedIsInternalError: boolean;
  /** Whether a formula written into a table's column that holds no typed values fills every row, and new rows too. */
  calculatedColumns: boolean;
  /** Whether a new sheet gets the id of the one last deleted. */
  reusesSheetIds: boolean;
  /** Whether the formulas stop working once the page has called `location.reload()`. A test's own reload is a new start. */
  reloadDetachesFunctions: boolean;
  /** Whether a function's one-cell result is still an array, of which TEXTSPLIT gives only the first piece. */
  oneCellResultIsArray: boolean;
  /** What `Office.onReady` says of the pane. It is read when the page opens. */
  firstVisibility: "Unknown" | "Hidden" | "Taskpane";
}

const HARSH: Beliefs = {
  textFormat: "keeps-all",
  apostrophe: "marker",
  blankArgument: null,
  errorsPerElement: true,
  writesSkip: "filtered-rows",
  linksKeepFragment: true,
  mostCellsInArgument: Infinity,
  firstYear: 1900,
  takesWholeColumns: false,
  lostBindingsFail: true,
  mergesReported: "first-cell",
  oversizedIsInternalError: true,
  calculatedColumns: true,
  reusesSheetIds: true,
  reloadDetachesFunctions: true,
  oneCellResultIsArray: true,
  firstVisibility: "Unknown",
};

const MILD: Beliefs = {
  ...HARSH,
  takesWholeColumns: true,
  lostBindingsFail: false,
  mergesReported: "all",
  oversizedIsInternalError: false,
  calculatedColumns: false,
  reusesSheetIds: false,
  reloadDetachesFunctions: false,
  oneCellResultIsArray: false,
  firstVisibility: "Taskpane",
};

export const BELIEFS = { harsh: HARSH, mild: MILD };

/** Every report is taken as true, unless HOST_BELIEFS=mild. */
export const DEFAULT_BELIEFS = process.env.HOST_BELIEFS === "mild" ? MILD : HARSH;
