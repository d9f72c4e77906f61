import { useState } from "react";

/** State that belongs to one scope, such as a source column, and reads as `initial` in any other. */
export function useScopedState<T>(scope: string, initial: T): [T, (value: T) => void] {
  const [held, setHeld] = useState({ scope, value: initial });
  return [held.scope === scope ? held.value : initial, (value) => setHeld({ scope, value })];
}
