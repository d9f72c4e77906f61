import type { ReactNode } from "react";
import { holdsPaths, spansSites, type Method } from "../../jobs/match";
import type { Source } from "../../source";
import { Notice } from "../controls/Notice";

function warningFor(method: Method, lists: Source[]): string | false {
  if (method === "pattern" || method === "closest") return false;
  if (method === "path") {
    return (
      lists.some(spansSites) && "These addresses are on several sites. By path, all their home pages are the same."
    );
  }
  const withPaths = lists.filter(holdsPaths).length;
  const cannotMatch = withPaths > 0 && (method === "site" || withPaths < lists.length);
  return cannotMatch && "Paths such as /about have no site to compare. Match by “Same path”.";
}

/** Says when a way of matching does not suit the lists, going by their first rows. */
export function MethodWarning({ method, lists }: { method: Method; lists: Source[] }): ReactNode {
  const warning = warningFor(method, lists);
  return warning && <Notice intent="warning">{warning}</Notice>;
}
