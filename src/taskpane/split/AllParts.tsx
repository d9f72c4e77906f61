import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { findPart, parameterPart, PARTS, segmentPart, type Part } from "../../core";
import type { Scan } from "../../jobs/split";
import { bestFirst, matches, SearchField } from "../controls/SearchField";
import { useCommonStyles } from "../controls/styles";
import { useScrollIntoView } from "../controls/useScrollIntoView";

const MOST_SEGMENTS = 10;
const MOST_PARAMETERS = 20;
const RUNS_OF_FOLDERS = ["/1:2", "/2:"];

const useStyles = makeStyles({
  list: { marginTop: "8px" },
  group: { margin: "6px 0 2px", fontWeight: tokens.fontWeightSemibold },
});

/** The table of parts, and the path pieces and parameters that this column has. */
function partsOnOffer(scan: Scan | undefined, search: string): Part[] {
  const depth = Math.min(Math.max(scan?.depth ?? 0, 3), MOST_SEGMENTS);
  const found = (scan?.parameters ?? []).filter(({ name }) => matches(search, `?${name}`)).slice(0, MOST_PARAMETERS);
  return [
    ...PARTS,
    ...Array.from({ length: depth }, (_, index) => segmentPart(index + 1)),
    segmentPart(-1),
    ...RUNS_OF_FOLDERS.flatMap((name) => findPart(name) ?? []),
    // A name that ends in a space cannot be told by its part name from one that does not.
    ...found.flatMap(({ name }) => (findPart(`?${name}`)?.label === name ? parameterPart(name) : [])),
  ];
}

interface AllPartsProps {
  /** Offered whether or not the column has them. */
  listed: Part[];
  scan?: Scan;
  rowOf(part: Part): ReactElement;
  onPick(part: Part): void;
}

export function AllParts({ listed, scan, rowOf, onPick }: AllPartsProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [search, setSearch] = useState("");
  const typed = findPart(search);
  const offered = [...partsOnOffer(scan, search), ...listed];
  const named = offered.filter(({ name, label }) => matches(search, name, label));
  const matching = named.length > 0 ? named : offered.filter(({ description }) => matches(search, description));
  const parts = [...new Map([...matching, ...(typed ? [typed] : [])].map((part) => [part.name, part])).values()];
  const groups = [...new Set(parts.map(({ group }) => group))];
  const meant = typed ?? bestFirst(search.trim(), parts, ({ name, label }) => [name, label])[0];

  return (
    <>
      <div ref={useScrollIntoView<HTMLDivElement>()} className={common.stack}>
        <SearchField
          label="Find a part, ?name or /2"
          value={search}
          onChange={setSearch}
          onEnter={() => search.trim() !== "" && meant && onPick(meant)}
        />
      </div>
      <div className={mergeClasses(common.scrollingList, styles.list)}>
        {groups.map((group) => (
          <div key={group}>
            <h3 className={mergeClasses(common.hint, styles.group)}>{group}</h3>
            <ul aria-label={group} className={common.plainList}>
              {parts.filter((part) => part.group === group).map(rowOf)}
            </ul>
          </div>
        ))}
        {parts.length === 0 && (
          <p role="status" className={mergeClasses(common.hint, styles.group)}>
            No part has that name. For a parameter, put ? before its name.
          </p>
        )}
      </div>
    </>
  );
}
