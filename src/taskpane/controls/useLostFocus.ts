import { useLayoutEffect, useRef, type RefObject } from "react";
import { isFocusLost } from "./focus";

/**
 * Gives an element the focus when it appears, if the control that had it has just gone. It never takes the focus from
 * the sheet or from another control.
 */
export function useLostFocus<T extends HTMLElement>(enabled = true): RefObject<T | null> {
  const element = useRef<T>(null);
  useLayoutEffect(() => {
    if (enabled && isFocusLost()) element.current?.focus();
  }, [enabled]);
  return element;
}
