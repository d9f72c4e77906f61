import {
  Button,
  makeStyles,
  MessageBar,
  MessageBarBody,
  typographyStyles,
  type MessageBarIntent,
} from "@fluentui/react-components";
import { Dismiss16Regular } from "@fluentui/react-icons/svg/dismiss";
import type { ReactElement, ReactNode } from "react";
import type { JobError } from "../../workbook";

const useStyles = makeStyles({
  bar: { display: "flex", minHeight: 0, padding: "8px 0 8px 10px", textAlign: "start" },
  body: { ...typographyStyles.caption1, paddingTop: "2px", flexGrow: 1, minWidth: 0, overflowWrap: "anywhere" },
  dismiss: { flexShrink: 0, margin: "-2px 4px -2px -8px" },
});

interface NoticeProps {
  intent: MessageBarIntent;
  children: ReactNode;
  onDismiss?(): void;
}

/** A sentence that needs the user's attention, and is read out when it appears. */
export function Notice({ intent, children, onDismiss }: NoticeProps): ReactElement {
  const styles = useStyles();
  return (
    <MessageBar
      intent={intent}
      layout="multiline"
      role={intent === "error" ? "alert" : "status"}
      aria-labelledby={undefined}
      className={styles.bar}
    >
      <MessageBarBody className={styles.body}>{children}</MessageBarBody>
      {onDismiss && (
        <Button
          appearance="transparent"
          size="small"
          aria-label="Dismiss"
          icon={<Dismiss16Regular />}
          className={styles.dismiss}
          onClick={onDismiss}
        />
      )}
    </MessageBar>
  );
}

export function ErrorNotice({ error, onDismiss }: { error?: JobError; onDismiss?(): void }): ReactNode {
  return (
    error && (
      <Notice intent={error.code === "cancelled" ? "info" : "error"} onDismiss={onDismiss}>
        {error.message}
      </Notice>
    )
  );
}
