import { useMemo, useState } from "react";
import { listSource, type Source } from "../../source";
import { asJobError } from "../../workbook";
import type { Loaded } from "../useLoad";
import { useSheetSource, type FollowedSource } from "./useSheetSource";

/** Where the URLs come from. The tabs share it. */
export interface SourceState extends Loaded<Source>, Pick<FollowedSource, "correct" | "keep"> {
  isPasting: boolean;
  /** With false, the pane follows the selection again. */
  setPasting(isPasting: boolean): void;
  pasted: string;
  setPasted(text: string): void;
  keepsHeading: boolean;
  setKeepsHeading(keepsHeading: boolean): void;
}

function readList(text: string, keepsHeading: boolean, serial: number): Loaded<Source> {
  try {
    return text === "" ? {} : { value: { ...listSource(text, keepsHeading), serial } };
  } catch (error) {
    return { error: asJobError(error) };
  }
}

/** A list is the same one for as long as an edit keeps most of its lines. */
function isEditOf(before: string, after: string): boolean {
  const linesOf = (text: string): string[] => text.match(/\S.*/g) ?? [];
  const [known, lines] = [new Set(linesOf(before)), linesOf(after)];
  return lines.filter((line) => known.has(line)).length > Math.max(known.size, lines.length) / 2;
}

/** `staysBeside` keeps the source while the user clicks around in the figures beside it. */
export function useSource(enabled: boolean, staysBeside = false): SourceState {
  const [isPasting, setPasting] = useState(false);
  const [pasted, setPasted] = useState("");
  const [keepsHeading, setKeepsHeading] = useState(false);
  const [serial, setSerial] = useState(0);
  const { correct, keep, release, ...sheet } = useSheetSource(enabled && !isPasting, staysBeside);
  const list = useMemo(() => readList(pasted, keepsHeading, serial), [pasted, keepsHeading, serial]);
  const { value, error } = isPasting ? list : sheet;
  return {
    ...{ value, error, correct, keep, isPasting, pasted, keepsHeading, setKeepsHeading },
    setPasting(isOn) {
      setPasting(isOn);
      release();
    },
    setPasted(text) {
      setPasted(text);
      if (pasted === "" || isEditOf(pasted, text)) return;
      setKeepsHeading(false);
      setSerial(serial + 1);
    },
  };
}
