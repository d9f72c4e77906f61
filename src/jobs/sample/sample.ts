import type { Workbook } from "../../workbook";
import { writeNewSheet } from "../../writing";

/** A header, and links as untidy as real ones. */
export const SAMPLE_ROWS: [link: string, visits: string | number][] = [
  ["Link", "Visits"],
  ["https://www.example.com/shop/shoes?utm_source=newsletter&utm_medium=email&utm_campaign=spring%20sale", 1240],
  ["https://shop.example.co.uk:8443/cart?item=007&qty=2#summary", 310],
  ["www.example.org/blog/2026/choosing-a-tent", 865],
  ["https://www.example.com/?utm_source=google&utm_medium=cpc&gclid=Cj0KCQ", 2210],
  ["  HTTP://News.Example.net/World/Europe/  ", 145],
  ["https://www.google.com/search?q=waterproof+boots", 930],
  ["", ""],
  ["http//example.com/files/Annual Report.pdf", 58],
  ["https://münchen.example/stadtplan?lang=de", 77],
  ["n/a", 12],
  ["/pricing?plan=team&utm_source=partner", 402],
  ["https://docs.example.org/guide/install?version=1.10#windows", 523],
];

/** Adds a sheet of sample links, and selects the first. */
export async function addSampleSheet(workbook: Workbook): Promise<void> {
  const [headers, ...rows] = SAMPLE_ROWS;
  await writeNewSheet(workbook, {
    name: "URL sample",
    headers: headers!.map(String),
    rows,
    select: { row: 1, column: 0 },
  });
}
