export const VISITS = [
  ["Link", "Visits"],
  ["https://www.example.com:8443/shop/shoes?size=9&utm_source=news#reviews", 120],
  ["blog.example.co.uk/2024/launch?utm_source=mail&id=007", 45],
  ["", 3],
  ["n/a", 7],
  ["https://www.example.com/about", 30],
];

export const STANDARD_HEADERS = ["scheme", "host", "port", "path", "query", "fragment"].map((part) => `Link_${part}`);

/** The Standard preset for the rows of `VISITS`. */
export const STANDARD_CELLS = [
  ["https", "www.example.com", 8443, "/shop/shoes", "size=9&utm_source=news", "reviews"],
  ["", "blog.example.co.uk", "", "/2024/launch", "utm_source=mail&id=007", ""],
  ["", "", "", "", "", ""],
  ["", "", "", "", "", ""],
  ["https", "www.example.com", "", "/about", "", ""],
];

export const PARTNERS = [
  ["Website", "Owner"],
  ["example.com", "Ana"],
  ["https://www.example.co.uk/", "Ben"],
  ["duckduckgo.com", "Ana"],
  ["example.org", "Chloe"],
];

/** An export as an analyst might have it, with enough variety to fill every view of the pane. */
export function trafficReport(): (string | number)[][] {
  const links = [
    "https://www.google.com/search?q=trail+running+shoes&hl=en",
    "https://shop.example.co.uk:8443/men/shoes?size=9&utm_source=news&utm_medium=email#reviews",
    "news.ycombinator.com/item?id=4821907",
    "https://www.example.com/blog/spring-sale?utm_source=facebook&utm_medium=social&utm_campaign=spring",
    "https://l.facebook.com/",
    "https://www.google.com/",
    "https://chatgpt.com/?utm_source=chatgpt.com",
    "WWW.BING.COM/search?q=waterproof+jacket&page=2",
    "https://www.example.com/docs/Annual%20Report.pdf",
    "https://www.youtube.com/watch?v=x7Qk2",
    "https://www.reddit.com/r/running/",
    "https://mail.google.com/mail/u/0/",
    "https://duckduckgo.com/?q=shoes",
  ];
  const oddities: Record<number, string> = {
    17: "(not set)",
    45: "",
    88: "see example.com or example.org",
    99: "https://example.com:80800/",
  };
  const rows = Array.from({ length: 2048 }, (_, row) => {
    const favourite = Math.floor(links.length * (((row * 37) % 101) / 101) ** 2);
    return [oddities[row % 170] ?? links[row < links.length ? row : favourite]!, 1 + ((row * 53) % 240)];
  });
  return [["Referrer", "Sessions"], ...rows];
}
