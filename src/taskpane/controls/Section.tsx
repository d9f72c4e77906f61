import { mergeClasses } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { useCommonStyles } from "./styles";

interface SectionProps {
  title: string;
  /** Shown at the end of the title's line. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Section({ title, aside, children }: SectionProps): ReactElement {
  const common = useCommonStyles();
  return (
    <section className={common.stack}>
      <div className={common.row}>
        <h2 className={mergeClasses(common.heading, common.grow)}>{title}</h2>
        {aside && <span className={common.hint}>{aside}</span>}
      </div>
      {children}
    </section>
  );
}
