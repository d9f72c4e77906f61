import type { ReactElement } from "react";
import { useCommonStyles } from "../controls/styles";

/** Lines of small print; those that are undefined are left out. */
export function Hints({ lines }: { lines: (string | undefined)[] }): ReactElement {
  const common = useCommonStyles();
  return (
    <>
      {lines.filter(Boolean).map((line) => (
        <p key={line} className={common.hint}>
          {line}
        </p>
      ))}
    </>
  );
}
