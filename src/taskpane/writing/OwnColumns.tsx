import type { ReactNode } from "react";
import type { ColumnPlan } from "../../writing";
import { useCommonStyles } from "../controls/styles";
import { TickRow } from "../controls/TickRow";

/** Offers to replace the user's own columns that new ones are named like. */
export function OwnColumns({ plan, onChange }: { plan: ColumnPlan; onChange(replaceOwn: string[]): void }): ReactNode {
  const common = useCommonStyles();
  const { ownColumns, request } = plan;
  const others = (header: string): string[] => request.replaceOwn.filter((other) => other !== header);
  if (ownColumns.length === 0) return null;
  return (
    <div>
      <p className={common.hint}>
        You already have {ownColumns.length === 1 ? "a column of this name" : "columns of these names"}. Yours will stay
        and the new get a number, unless you tick:
      </p>
      <ul className={common.plainList}>
        {ownColumns.map((header) => (
          <TickRow
            key={header}
            label={`Replace ${header}`}
            title={header}
            checked={request.replaceOwn.includes(header)}
            onChange={(isTicked) => onChange(isTicked ? [...others(header), header] : others(header))}
          />
        ))}
      </ul>
    </div>
  );
}
