import { Button, makeStyles, mergeClasses } from "@fluentui/react-components";
import { ChevronDown16Regular } from "@fluentui/react-icons/svg/chevron-down";
import { ChevronRight16Regular } from "@fluentui/react-icons/svg/chevron-right";
import { useState, type ReactElement, type ReactNode } from "react";
import { useCommonStyles } from "./styles";
import { useScrollIntoView } from "./useScrollIntoView";

const useStyles = makeStyles({
  toggle: { justifyContent: "flex-start", minWidth: 0, padding: "2px 0", textAlign: "start" },
  icon: { width: "16px", height: "16px", flexShrink: 0 },
  digest: { marginLeft: "8px" },
  content: { display: "flex", flexDirection: "column", gap: "12px" },
});

interface FoldProps {
  title: string;
  /** What is inside, in a few words, shown while it is folded. */
  digest?: string;
  children: ReactNode;
}

export function Fold({ title, digest, children }: FoldProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [isOpen, setOpen] = useState(false);
  return (
    <section ref={useScrollIntoView(isOpen)} className={common.stack}>
      <Button
        appearance="transparent"
        className={styles.toggle}
        icon={{ className: styles.icon, children: isOpen ? <ChevronDown16Regular /> : <ChevronRight16Regular /> }}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {title}
        {!isOpen && <span className={mergeClasses(common.hint, common.oneLine, styles.digest)}>{digest}</span>}
      </Button>
      {isOpen && <div className={styles.content}>{children}</div>}
    </section>
  );
}
