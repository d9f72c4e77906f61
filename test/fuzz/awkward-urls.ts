import type { Random } from "./random";

const PADDING = [" ", "\t", "\n", "\u00a0", "\u200b", "\ufeff", '"', "'", "<", ">", "(", ")", ",", ";", "\0", "\ud800"];
const ENDINGS = [...PADDING, "#", "_", "_x000D_", "_x000D_\n"];
const PLAIN_OPENINGS = ["http://", "https://", "https://", "", "HTTP://"];
const OPENINGS = [
  ..."ftp:// ws:// wss:// file:// file: http: http:/ https:/// http:\\\\ http// htp:// ttps:// http://https:// www.http://".split(
    " ",
  ),
  ..."// /// / ./ ? # sc-domain: *. . mailto: tel: android-app:// x-y+z:// : :// a= hTTps:// domain: hxxp:// hxxps[://] https:\\/\\/ https%3A%2F%2F [a]( a#http:// J<".split(
    " ",
  ),
  "http:// ",
];
const USERS = ["a@", "a:b@", "@", ":@", "a@b@", "a.com@", "a%40b@", "a b@", "ftp:x@", "a\\@", "a#@", "é@"];
const PLAIN_LABELS = "www www example a b-c shop 3m _x com com org net edu gov co uk de io github http https".split(
  " ",
);
const LABELS = [
  ..."0 1 08 010 127 255 256 0x 0x7f 0XFF 4294967295 4294967296 1e3 - _ localhost corp con ck kobe jp WWW Com".split(
    " ",
  ),
  ..."xn-- xn--a xn--mnchen-3ya XN--P1AI xn--55qx5d münchen рф 公司 cn ß ς İ ａ １ ℀ ＠ 😀 אב \u0301 \u00ad \u200d".split(
    " ",
  ),
  ..."%41 %2e %2f %25 %c3%a9 %e9 % * , | ^ [ ] ! $ & = + ~".split(" "),
  "",
  " ",
  "a".repeat(64),
];
const DOTS = ["..", "。", "．", "%2E", ",", ". ", "[.]", "(dot)", " [.] "];
const ADDRESSES =
  "[::1] [::] [2001:DB8:0::5] [::ffff:1.2.3.4] [::1.02.3.4] [::1.2.3] [1:2:3:4:5:6:7:8] [1::2::3] [::1 ::1 1:2::3 [a.com] 192.0.2.7 1.2.3".split(
    " ",
  );
const PORTS = [":", ":0", ":80", ":443", ":00080", ":65535", ":65536", ":-1", ":8a", ": 80", "::80", ":８"];
const TAIL = [
  ..."/ / / / // \\ ? ? # & & &amp; = = + % %2 %20 %2F %E9 %C3%A9 %00 %25 . .. ; , @ : ~ * é 😀 a b A id \\/ [.] %u00e9 %uD83D".split(
    " ",
  ),
  ..."utm_source utm_source=x gclid=1 a=1 A=2 %61=3 index.html http://b.org www. #! #/".split(" "),
  " ",
  "\n",
  "\udc00",
];

/** Text assembled from the pieces that URL parsers get wrong. About a third comes out as an ordinary URL. */
export function awkwardUrl(random: Random): string {
  const oddsOfTrouble = random.pick([3, 8, 40]);
  const sometimes = (pieces: string[]): string | undefined =>
    random.below(oddsOfTrouble) === 0 ? random.pick(pieces) : undefined;
  const label = (): string => sometimes(LABELS) ?? random.pick(PLAIN_LABELS);

  let host = label();
  for (let more = random.below(4); more > 0; more--) host += (sometimes(DOTS) ?? ".") + label();
  let tail = random.pick(["", "/", "/", "/?", "?"]);
  for (let more = random.below(3) * random.below(6); more > 0; more--) tail += random.pick(TAIL);

  return [
    sometimes(PADDING),
    sometimes(OPENINGS) ?? random.pick(PLAIN_OPENINGS),
    sometimes(USERS),
    sometimes(ADDRESSES) ?? host,
    sometimes(["."]),
    sometimes(PORTS),
    tail,
    sometimes(ENDINGS),
  ].join("");
}
