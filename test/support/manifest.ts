import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DOMParser, onErrorStopParsing } from "@xmldom/xmldom";

/** Every element of a manifest, in order. Throws if the XML is not well formed. */
export function elementsOf(xml: string) {
  const document = new DOMParser({ onError: onErrorStopParsing }).parseFromString(xml, "text/xml");
  return [...document.getElementsByTagName("*")];
}

/** The elements that hold an address. */
const ADDRESSED = ["IconUrl", "HighResolutionIconUrl", "SupportUrl", "SourceLocation", "Image", "Url"];

/** Every address in a site's manifest and functions.json. */
export function addressesIn(site: string): string[] {
  const inManifest = elementsOf(readFileSync(join(site, "manifest.xml"), "utf8"))
    .filter((element) => ADDRESSED.includes(element.localName!) && element.hasAttribute("DefaultValue"))
    .map((element) => element.getAttribute("DefaultValue")!);
  const { functions } = JSON.parse(readFileSync(join(site, "functions.json"), "utf8"));
  return [...inManifest, ...functions.map((info) => info.helpUrl)];
}

/** The addresses that are outside `root`, or name a file or an anchor that the site lacks. */
export function brokenAddresses(site: string, root: string): string[] {
  return addressesIn(site).filter((address) => {
    if (!address.startsWith(`${root}/`)) return true;
    const [file, anchor] = address.slice(root.length + 1).split("#");
    if (!existsSync(join(site, file))) return true;
    return anchor && !new RegExp(`id="?${anchor}[" >]`).test(readFileSync(join(site, file), "utf8"));
  });
}
