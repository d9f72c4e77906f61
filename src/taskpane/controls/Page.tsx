import { makeStyles, mergeClasses } from "@fluentui/react-components";
import type { KeyboardEvent, MouseEvent, ReactElement, ReactNode } from "react";
import { keepFocus } from "./focus";
import { THIN_LINE } from "./styles";

const useStyles = makeStyles({
  body: {
    position: "relative",
    display: "flex",
    flexDirection: "column",
    flexGrow: 1,
    gap: "16px",
    minHeight: 0,
    padding: "12px 16px",
    overflowY: "auto",
    scrollbarWidth: "thin",
    "> *": { flexShrink: 0 },
  },
  locked: { opacity: 0.4 },
  footer: {
    ":empty": { display: "none" },
    display: "flex",
    flexDirection: "column",
    gap: "8px",
    padding: "10px 16px",
    borderTop: THIN_LINE,
  },
});

// One button of the footer gives way to the next, so a double click on Done could otherwise land on Replace.
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

interface PageProps {
  children: ReactNode;
  footer?: ReactNode;
  /** The content cannot be used, while the footer shows a job. */
  isLocked?: boolean;
}

/** Content that scrolls, above a footer that keeps the main button in view in the smallest pane. */
export function Page({ children, footer, isLocked }: PageProps): ReactElement {
  const styles = useStyles();
  return (
    <>
      <div inert={isLocked} className={mergeClasses(styles.body, isLocked && styles.locked)} onFocus={keepFocus}>
        {children}
      </div>
      <div
        className={styles.footer}
        onFocus={keepFocus}
        onClickCapture={ignoreSecondClick}
        onKeyDownCapture={ignoreHeldEnter}
      >
        {footer}
      </div>
    </>
  );
}
