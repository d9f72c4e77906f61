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

const TYPED_LINKS = [
  "www.example.com/pricing",
  "htps://example.com/about",
  "https//example.net/contact",
  "https://https://example.org/",
  "https://example.com/sale#shoes?utm_source=newsletter&utm_medium=email",
  "https://example.com/?utm_source=bing?utm_medium=cpc",
];

const VISITS = [
  "google / organic",
  "google / cpc",
  "(direct) / (none)",
  "m.facebook.com / referral",
  "https://example.com/?utm_source=newsletter&utm_medium=email",
  "https://example.com/?utm_source=instagram&utm_medium=paid_social",
  "https://example.com/?utm_source=flyer&utm_medium=print",
];

const PLATFORM_LINKS = [
  "https://x.com/Acme/status/1790000000000000001",
  "https://www.linkedin.com/company/acme-shoes/about/",
  "instagram.com/acme.shoes?igsh=abc",
  "https://www.tiktok.com/@acme/video/7300000000000000002",
  "https://youtu.be/aBcDeFgHiJk?t=42",
  "https://www.amazon.co.uk/Trail-Shoes/dp/B000000001/ref=sr_1_1",
];

/** A site before and after a redesign. */
const OLD_PAGES = [
  "/products/trail-running-shoes.html",
  "/blog/2024/03/how-to-clean-leather-boots",
  "/about-us.php",
  "/help/returns-and-refunds",
  "/competition-2019",
];
const NEW_PAGES = [
  "/about-us",
  "/guides/how-to-clean-leather-boots",
  "/shop/road-running-shoes",
  "/shop/trail-running-shoes",
  "/support/returns-and-refunds",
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

interface Column {
  title: string;
  width: number;
  /** Cells, or one formula that spills down. */
  content: string[] | string;
}

function job(name: string, columns: Column[]): Partial<IWorksheetData> {
  const cellsOf = ({ title, content }: Column): ICellData[] =>
    typeof content === "string"
      ? [caption(content), heading(title), formula(content)]
      : [{}, heading(title), ...content.map(text)];
  const rows: ICellData[][] = [];
  columns.forEach((column, across) => cellsOf(column).forEach((cell, down) => ((rows[down] ??= [])[across] = cell)));
  return sheet(
    name,
    columns.map(({ width }) => width),
    rows,
  );
}

/** Where `job` puts a list, under a caption and a heading. */
const cellsIn = (column: string, list: string[]): string => `${column}3:${column}${list.length + 2}`;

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
    job("Repaired", [
      { title: "As typed", width: 470, content: TYPED_LINKS },
      { title: "Working link", width: 490, content: `=URL.REPAIR(${cellsIn("A", TYPED_LINKS)})` },
    ]),
    job("Channels", [
      { title: "Source / medium, or landing page", width: 480, content: VISITS },
      { title: "Channel", width: 200, content: `=URL.CHANNEL(${cellsIn("A", VISITS)})` },
    ]),
    job("Accounts", [
      { title: "Link", width: 460, content: PLATFORM_LINKS },
      { title: "Account", width: 200, content: `=URL.ACCOUNT(${cellsIn("A", PLATFORM_LINKS)})` },
      { title: "Item", width: 200, content: `=URL.ITEMID(${cellsIn("A", PLATFORM_LINKS)})` },
    ]),
    job("Redirects", [
      { title: "Old page", width: 320, content: OLD_PAGES },
      {
        title: "Redirect to",
        width: 280,
        content: `=URL.CLOSEST(${cellsIn("A", OLD_PAGES)},${cellsIn("C", NEW_PAGES)})`,
      },
      { title: "Pages of the new site", width: 240, content: NEW_PAGES },
    ]),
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
