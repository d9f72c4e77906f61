// What Microsoft's schema cannot check.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../package.json";
import { addressesIn, brokenAddresses, elementsOf } from "./support/manifest";
import { DIST } from "./support/site";

const ROOT = "https://localhost:3000";
const xml = readFileSync(join(DIST, "manifest.xml"), "utf8");
const elements = elementsOf(xml);

const named = (name) => elements.filter((element) => element.localName === name);
const within = (element, name) => [...element.getElementsByTagName(name)];
const resources = within(named("Resources")[0], "*").filter((element) => element.hasAttribute("id"));
const references = elements.filter((element) => element.hasAttribute("resid"));
const resourceOf = (element) => resources.find((each) => each.getAttribute("id") === element.getAttribute("resid"));
const valueOf = (element) => (resourceOf(element) ?? element).getAttribute("DefaultValue");
const extensionPoint = (type) => named("ExtensionPoint").find((point) => point.getAttribute("xsi:type") === type);

function pngSize(address) {
  const png = readFileSync(join(DIST, new URL(address).pathname));
  expect(png.toString("ascii", 1, 4)).toBe("PNG");
  return [png.readUInt32BE(16), png.readUInt32BE(20)];
}

test("the build ships the manifest that npm start sideloads", () => {
  expect(xml).toBe(readFileSync(join(DIST, "../manifest.xml"), "utf8"));
});

test("its version follows the package's", () => {
  expect(named("Version")[0].textContent).toBe(`1.${version}`);
});

test("it requires ExcelApi 1.13 and the shared runtime, and nothing else", () => {
  const sets = named("Set").map((set) => `${set.getAttribute("Name")} ${set.getAttribute("MinVersion")}`);
  expect(sets).toEqual(["ExcelApi 1.13", "SharedRuntime 1.1"]);
});

test("ids are unique and short enough, and every resource is used", () => {
  const ids = elements.filter((element) => element.hasAttribute("id")).map((element) => element.getAttribute("id"));
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => id.length > 32)).toEqual([]);
  expect(new Set(references.map((element) => element.getAttribute("resid")))).toEqual(
    new Set(resources.map((element) => element.getAttribute("id"))),
  );
});

test("each reference names a resource of its own kind", () => {
  const kinds = {
    Image: "Images",
    Description: "LongStrings",
    Label: "ShortStrings",
    Title: "ShortStrings",
    Namespace: "ShortStrings",
  };
  for (const reference of references) {
    expect(resourceOf(reference).parentNode.localName).toBe(kinds[reference.localName] ?? "Urls");
  }
});

test("the formulas and the pane share one long-lived page", () => {
  const pages = [
    ...named("Runtime"),
    ...named("FunctionFile"),
    ...[...named("Page"), ...named("Action")].flatMap((element) => within(element, "SourceLocation")),
  ];
  expect(pages).toHaveLength(5);
  expect(new Set(pages.map((page) => page.getAttribute("resid"))).size).toBe(1);
  expect(valueOf(pages[0])).toBe(`${ROOT}/taskpane.html`);
  expect(named("Runtime")[0].getAttribute("lifetime")).toBe("long");
  expect(named("TaskpaneId")).toEqual([]);
  expect(readFileSync(join(DIST, "taskpane.html"), "utf8")).toMatch(/src="?functions\.js/);
});

test("the formulas are in the namespace URL", () => {
  const [script, , metadata] = within(extensionPoint("CustomFunctions"), "SourceLocation").map(valueOf);
  expect([script, metadata]).toEqual([`${ROOT}/functions.js`, `${ROOT}/functions.json`]);
  expect(named("Namespace").map(valueOf)).toEqual(["URL"]);
});

test.each([
  ["PrimaryCommandSurface", "OfficeTab", "TabHome"],
  ["ContextMenu", "OfficeMenu", "ContextMenuCell"],
])("the %s has one button, which opens the pane", (type, place, id) => {
  const point = extensionPoint(type);
  expect(within(point, place).map((element) => element.getAttribute("id"))).toEqual([id]);
  expect(within(point, "Action").map((action) => action.getAttribute("xsi:type"))).toEqual(["ShowTaskpane"]);
});

test("every icon comes in the sizes that Office asks for", () => {
  expect(pngSize(valueOf(named("IconUrl")[0]))).toEqual([32, 32]);
  expect(pngSize(valueOf(named("HighResolutionIconUrl")[0]))).toEqual([64, 64]);
  expect(named("Icon")).toHaveLength(3);
  for (const icon of named("Icon")) {
    const sizes = within(icon, "bt:Image").map((image) => [+image.getAttribute("size"), ...pngSize(valueOf(image))]);
    expect(sizes).toEqual([16, 32, 80].map((size) => [size, size, size]));
  }
});

test("every address, here and in functions.json, is https and names a built file", () => {
  expect(addressesIn(DIST)).toContain(`${ROOT}/help.html#domain`);
  expect(brokenAddresses(DIST, ROOT)).toEqual([]);
});
