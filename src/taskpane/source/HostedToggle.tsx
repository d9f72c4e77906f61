import type { ReactElement } from "react";
import { Toggle } from "../controls/Toggle";
import type { TabProps } from "../tab-props";

export function HostedToggle({ preferences, onChange }: Pick<TabProps, "preferences" | "onChange">): ReactElement {
  return (
    <Toggle
      label="Keep hosted sites apart"
      hint="Gives alice.github.io, not github.io."
      checked={preferences.hosted}
      onChange={(hosted) => onChange({ hosted })}
    />
  );
}
