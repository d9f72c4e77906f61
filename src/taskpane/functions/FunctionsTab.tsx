import { useState, type ReactElement } from "react";
import { About } from "./About";
import { FunctionList } from "./FunctionList";

export function FunctionsTab({ isActive }: { isActive: boolean }): ReactElement {
  const [showsAbout, setShowsAbout] = useState<boolean>();
  return showsAbout ? (
    <About onClose={() => setShowsAbout(false)} />
  ) : (
    <FunctionList isActive={isActive} isBackFromAbout={showsAbout === false} onAbout={() => setShowsAbout(true)} />
  );
}
