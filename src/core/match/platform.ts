/** Hosts on which many owners have pages or mailboxes, and how their links show the owner, if they do. */
export interface Platform {
  /**
   * With spaces between them. Each covers its subdomains, "name.*" is that name under any country's ending, and
   * "host/folder" shares that folder alone. Accounts shown by a path are keyed under the first host.
   */
  hosts: string;
  kind?: "mail" | "short";
  /** Each customer has a subdomain. */
  hasTenants?: boolean;
  /** Matches the start of a path that names an account in any letter case. Its group is what the key keeps. */
  handle?: RegExp;
  /** As `handle`, for a path whose letter case is kept. */
  id?: RegExp;
  /** The end of a path on which a parameter names the account, and that parameter. */
  parameter?: readonly [path: RegExp, name: string];
  /** Words in the place of a handle or a tenant that are the platform's own, besides those usual on any. */
  reserved?: string;
}

export const FIRST_FOLDER = /^\/@?([\p{L}\p{N}_][\p{L}\p{M}\p{N}_.'%&+ -]*)(?:\/|$)/u;
export const AT_NAME = /^\/(@[^/]+)/;

/** The folder that follows one of these, as in /company/acme or /de-ch/company/acme. */
export function under(folders: string): RegExp {
  return new RegExp(`^(?:/[a-z]{2}(?:-[a-z]{2})?)??/((?:${folders})/[^/]+)`);
}
