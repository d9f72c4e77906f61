import { makeStyles, Select } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { findPart, PARTS } from "../../core";
import { BY_PARAMETER } from "../preferences";

const USUAL: Record<string, string> = {
  domain: "Domain",
  host: "Host",
  "/1": "First folder",
  [BY_PARAMETER]: "A parameter",
  referrer_type: "Referrer type",
  referrer_name: "Referrer name",
  check: "Finding",
};

const PATH_PIECES = ["/2", "/3", "/-1", "/1:2", "/1:3"].flatMap((name) => findPart(name) ?? []);
const OTHERS = [...PARTS, ...PATH_PIECES].filter(({ name }) => !(name in USUAL));
const GROUPS = [...new Set(OTHERS.map(({ group }) => group))];

const useStyles = makeStyles({ select: { minWidth: 0, width: "100%", textOverflow: "ellipsis" } });

/** What to count by: the usual choices first, then every other part. */
export function GroupChoice({ value, onChange }: { value: string; onChange(value: string): void }): ReactElement {
  const styles = useStyles();
  const option = (name: string, label: string): ReactElement => (
    <option key={name} value={name}>
      {label}
    </option>
  );
  return (
    <Select select={{ className: styles.select }} value={value} onChange={(_, data) => onChange(data.value)}>
      {Object.entries(USUAL).map(([name, label]) => option(name, label))}
      {GROUPS.map((group) => (
        <optgroup key={group} label={group}>
          {OTHERS.filter((part) => part.group === group).map(({ name, label }) => option(name, label))}
        </optgroup>
      ))}
    </Select>
  );
}
