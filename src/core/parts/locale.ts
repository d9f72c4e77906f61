import { segmentOf } from "../read/path";
import type { Reading } from "../read/reading";

function setOf(codes: string): ReadonlySet<string> {
  return new Set(codes.trim().split(/\s+/));
}

/** ISO 639-1, and the longer codes that sites use. These count by themselves. */
const LANGUAGES = setOf(`
  af ak am ar az be bg bn bs ca ceb chr ckb cs cy da de el en eo es et eu fa fi fil fo fr fy ga gl gu ha haw he hi hr
  ht hu hy id ig is it iu iw ja jv ka kab kk kl km kn ko kok ku ky lb lg ln lo lt lv mi mk ml mn mr ms mt nb ne nl nn
  no om pa pl ps pt qu rm ro ru rw sd si sk sl sm sn sq sr sv sw ta te tg th ti tk tl tn tr ug uk ur uz vi wo xh yi yo
  yue zh zu
`);

/** Alone or with another region, /my/, /to-do/ and /ch-de/ are words or countries. These codes count only so. */
const AMBIGUOUS_LANGUAGES = setOf(`
  as-in ast-es ba-ru bo-cn br-fr co-fr dv-mv dz-bt ee-gh gd-gb gn-py ii-cn ks-in kw-gb la-va mg-mg my-mm nr-za ny-mw oc-fr
  or-in rn-bi sa-in sc-it se-fi se-no se-se so-so ss-za st-za to-to ts-za tt-ru ve-za wo-sn
`);

/** ISO 15924. */
const SCRIPTS = setOf("arab cyrl deva guru hans hant latn mong");

/** ISO 3166-1, the United Nations' codes for the world, Europe and Latin America, and UK, EU and XK as sites use them. */
const REGIONS =
  setOf(`001 150 419 ad ae af ag ai al am ao aq ar as at au aw ax az ba bb bd be bf bg bh bi bj bl bm bn bo bq
  br bs bt bv bw by bz ca cc cd cf cg ch ci ck cl cm cn co cr cu cv cw cx cy cz de dj dk dm do dz ec ee eg eh er es et eu
  fi fj fk fm fo fr ga gb gd ge gf gg gh gi gl gm gn gp gq gr gs gt gu gw gy hk hm hn hr ht hu id ie il im in io iq ir is
  it je jm jo jp ke kg kh ki km kn kp kr kw ky kz la lb lc li lk lr ls lt lu lv ly ma mc md me mf mg mh mk ml mm mn mo mp
  mq mr ms mt mu mv mw mx my mz na nc ne nf ng ni nl no np nr nu nz om pa pe pf pg ph pk pl pm pn pr ps pt pw py qa re ro
  rs ru rw sa sb sc sd se sg sh si sj sk sl sm sn so sr ss st sv sx sy sz tc td tf tg th tj tk tl tm tn to tr tt tv tw tz
  ua ug uk um us uy uz va vc ve vg vi vn vu wf ws xk ye yt za zm zw`);

const TAG = /^([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?$/;

/** The first folder if it is a language tag, spelt as BCP 47 recommends: fr, de-AT, zh-Hant-TW. */
export function localeOf(reading: Reading): string {
  const [, language = "", script = "", region = ""] = TAG.exec(segmentOf(reading, 1).toLowerCase()) ?? [];
  const isLanguage = LANGUAGES.has(language) || AMBIGUOUS_LANGUAGES.has(`${language}-${region}`);
  if (!isLanguage || (script && !SCRIPTS.has(script)) || (region && !REGIONS.has(region))) return "";
  return [language, script.charAt(0).toUpperCase() + script.slice(1), region.toUpperCase()].filter(Boolean).join("-");
}
