import { makeStyles } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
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
    "> *": { flexShrink: 0 },
  },
  footer: { display: "flex", flexDirection: "column", gap: "8px", padding: "10px 16px", borderTop: THIN_LINE },
});

/** Content that scrolls, above a footer that keeps the main button in view in the smallest pane. */
export function Page({ children, footer }: { children: ReactNode; footer?: ReactNode }): ReactElement {
  const styles = useStyles();
  return (
    <>
      <div className={styles.body}>{children}</div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </>
  );
}
