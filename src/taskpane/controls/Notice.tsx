import { makeStyles, MessageBar, MessageBarBody, type MessageBarIntent } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";

const useStyles = makeStyles({
  bar: { padding: "8px 0 8px 10px", minHeight: 0, gridTemplateRows: "auto", gridTemplateAreas: '"icon body actions"' },
  body: { minWidth: 0, overflowWrap: "anywhere" },
});

/** A sentence that needs the user's attention, and is read out when it appears. */
export function Notice({ intent, children }: { intent: MessageBarIntent; children: ReactNode }): ReactElement {
  const styles = useStyles();
  return (
    <MessageBar
      intent={intent}
      layout="multiline"
      role={intent === "error" ? "alert" : "status"}
      className={styles.bar}
      bottomReflowSpacer={null}
    >
      <MessageBarBody className={styles.body}>{children}</MessageBarBody>
    </MessageBar>
  );
}
