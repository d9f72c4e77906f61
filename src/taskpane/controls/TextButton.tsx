import { Link, makeStyles, mergeClasses, typographyStyles } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { FORCED_COLOURS } from "./styles";

const useStyles = makeStyles({
  button: {
    alignSelf: "flex-start",
    flexShrink: 0,
    padding: "4px 0",
    // Without its colour it would pass for plain text.
    [FORCED_COLOURS]: { color: "LinkText", textDecorationLine: "underline" },
  },
  small: typographyStyles.caption1,
});

interface TextButtonProps {
  children: string;
  size?: "small" | "medium";
  "aria-expanded"?: boolean;
  onClick(): void;
}

/** A minor action, drawn as a link. */
export function TextButton({ size = "small", ...props }: TextButtonProps): ReactElement {
  const styles = useStyles();
  return <Link as="button" {...props} className={mergeClasses(styles.button, size === "small" && styles.small)} />;
}
