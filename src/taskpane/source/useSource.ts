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

/** One change to a list leaves its first or its last line as it was. */
function isEditOf(before: string, after: string): boolean {
  const ends = (text: string): string[] => [text.split("\n", 1)[0]!, text.slice(text.lastIndexOf("\n") + 1)];
  const kept = ends(before.trim());
  return ends(after.trim()).some((line, at) => line !== "" && line === kept[at]);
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
