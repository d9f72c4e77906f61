import {
  BooleanNumber,
  CellValueType,
  LocaleType,
  type ICellData,
  type IWorkbookData,
  type IWorksheetData,
} from "@univerjs/presets";
import { NEW_SHEET_SIZE } from "./sheet";

/** Links as exports and people really write them, with a count of visits. */
const LINKS: [link: string, sessions: number][] = [
  ["https://www.google.com/search?q=broken+record&hl=en", 1840],
  ["https://shop.example.co.uk/shoes/trail?utm_source=newsletter&utm_medium=email&utm_campaign=spring", 962],
  ["www.example.com/pricing", 733],
  ["HTTPS://Blog.Example.com/2026/05/caf%C3%A9-guide/#comments", 418],
  ["https://www.bing.com/search?q=caf%C3%A9+near+me&form=QBLH", 395],
  ["example.org", 351],
  ["https://l.facebook.com/l.php?u=https%3A%2F%2Fexample.com%2Foffer%3Futm_source%3Dfacebook", 287],
  ["  https://news.ycombinator.com/item?id=0070  ", 264],
  ["https://app.example.com:8443/login?next=%2Freports", 190],
  ["n/a", 166],
  ["https://duckduckgo.com/?q=007&ia=web", 142],
  ["https://example.com/docs/guide.pdf?utm_source=linkedin&utm_medium=social&gclid=Cj0KCQ", 131],
  ["https://acme.github.io/docs/start", 98],
  ["android-app://com.google.android.gm/", 87],
  ["https://www.google.de/search?q=1-2&hl=de", 74],
  ["http://bücher.example/katalog?seite=2", 61],
  ["<https://example.com/blog/url-tips?utm_source=newsletter&utm_campaign=june>", 55],
  ["https://chatgpt.com/", 49],
  ["sales@example.com", 23],
  ["/checkout/thanks?order=10042", 21],
  ["https//example.net/about", 12],
  ["http://192.168.1.20:8080/status", 9],
  ["https://www.youtube.com/results?search_query=split+urls+in+excel", 7],
  ["ask Sam for the link", 2],
];

const ALL_LINKS = `Links!A2:A${LINKS.length + 1}`;
const ALL_SESSIONS = `Links!B2:B${LINKS.length + 1}`;

const text = (value: string): ICellData => ({ v: value, t: CellValueType.STRING });
const heading = (value: string): ICellData => ({ ...text(value), s: "heading" });
const formula = (source: string): ICellData => ({ f: source });
/** A formula's text, as a caption for the cell below. */
const caption = (source: string): ICellData => ({ v: source, t: CellValueType.FORCE_STRING, s: "caption" });

function sheet(name: string, widths: number[], rows: ICellData[][]): Partial<IWorksheetData> {
  return {
    ...NEW_SHEET_SIZE,
    id: name,
    name,
    columnData: { ...widths.map((w) => ({ w })) },
    cellData: { ...rows.map((row) => ({ ...row })) },
  };
}

function showcase(name: string, widths: number[], source: string): Partial<IWorksheetData> {
  return sheet(name, widths, [[caption(source)], [formula(source)]]);
}

export function sampleWorkbook(): Partial<IWorkbookData> {
  const sheets = [
    sheet(
      "Links",
      [400, 76, 160, 120],
      [
        ["Referrer", "Sessions", "Domain", "Searched for"].map(heading),
        ...LINKS.map(([link, sessions], index) => [
          text(link),
          { v: sessions, t: CellValueType.NUMBER },
          formula(`=URL.DOMAIN(A${index + 2})`),
          formula(`=URL.PARAM(A${index + 2},"q")`),
        ]),
      ],
    ),
    showcase("Parts", [100, 200, 60, 200, 340, 100], `=URL.PARTS(${ALL_LINKS},,TRUE)`),
    showcase("Traffic", [200, 80], `=URL.COUNTBY(${ALL_LINKS},"domain",${ALL_SESSIONS})`),
    showcase("Cleaned", [600], `=URL.CLEAN(URL.UNWRAP(${ALL_LINKS}))`),
  ];
  return {
    name: "URL Tools playground",
    // The default is Chinese. See locale.ts for what this one stands for.
    locale: LocaleType.EN_US,
    styles: {
      heading: { bl: BooleanNumber.TRUE },
      caption: { bl: BooleanNumber.TRUE, cl: { rgb: "#0b7a5b" } },
    },
    sheets: Object.fromEntries(sheets.map((each) => [each.id, each])),
    sheetOrder: sheets.map((each) => each.id ?? ""),
  };
}
