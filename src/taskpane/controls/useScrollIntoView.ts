import { useEffect, useRef, type RefObject } from "react";

/** Scrolls just far enough to show an element, when it appears or opens. */
export function useScrollIntoView<T extends HTMLElement>(enabled = true): RefObject<T | null> {
  const element = useRef<T>(null);
  useEffect(() => {
    if (enabled) element.current?.scrollIntoView({ block: "nearest" });
  }, [enabled]);
  return element;
}
