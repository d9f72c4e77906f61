import { useMemo, useState } from "react";
import { listSource, type Source } from "../../source";
import { asJobError } from "../../workbook";
import type { Loaded } from "../useLoad";
import { useSheetSource, type FollowedSource } from "./useSheetSource";

/** Where the URLs come from. Split and Summary share it. */
export interface SourceState extends Loaded<Source>, Omit<FollowedSource, "value"> {
  isPasting: boolean;
  setPasting(isPasting: boolean): void;
  pasted: string;
  setPasted(text: string): void;
}

function readList(text: string): Loaded<Source> {
  try {
    return text === "" ? {} : { value: listSource(text) };
  } catch (error) {
    return { error: asJobError(error) };
  }
}

export function useSource(enabled: boolean): SourceState {
  const [isPasting, setPasting] = useState(false);
  const [pasted, setPasted] = useState("");
  const sheet = useSheetSource(enabled && !isPasting);
  const list = useMemo(() => readList(pasted), [pasted]);
  const { value, error } = isPasting ? list : sheet;
  return { ...sheet, value, error, isPasting, setPasting, pasted, setPasted };
}
