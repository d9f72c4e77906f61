import { DEFAULT_PARTS } from "../../core";

export interface Preset {
  label: string;
  parts: string[];
}

export const STANDARD_PARTS = DEFAULT_PARTS.map(({ name }) => name);

const UTM_TAGS = ["?utm_source", "?utm_medium", "?utm_campaign", "?utm_term", "?utm_content"];

/** Named for what people split URLs in order to do. */
export const PRESETS: readonly Preset[] = [
  { label: "Standard", parts: STANDARD_PARTS },
  { label: "Company list", parts: ["site_key", "domain", "host_type", "account"] },
  { label: "Campaign audit", parts: [...UTM_TAGS, "channel", "utm_check"] },
  { label: "Site structure", parts: ["/1", "/2", "/1:2", "file", "depth", "locale"] },
  { label: "Suspicious links", parts: ["unwrapped", "domain", "ascii_host", "host_type", "check"] },
  { label: "Fix links", parts: ["address", "repaired", "check"] },
];

/** Named for the piece of the address that they take apart. They are offered with the list of all parts. */
export const MORE_PRESETS: readonly Preset[] = [
  { label: "Domain", parts: ["subdomain", "domain", "sitename", "suffix"] },
  { label: "Campaign", parts: UTM_TAGS },
  { label: "Folders", parts: ["/1", "/2", "/3", "file", "depth"] },
  {
    label: "JavaScript names",
    parts: ["valid", "protocol", "hostname", "pathname", "search", "hash", "port", "origin", "params"],
  },
];
