export type SourceCategory = "Search" | "Social" | "Video" | "Shopping";

/**
 * The sources still in use from Google's list for GA4's default channel group
 * (support.google.com/analytics/answer/9756891, edition of February 2023), and x.com as Twitter's later name.
 * This is not the table of REFERRER: GA4 does not know "meta", and calls a blog host social.
 * "name+" is listed both bare and with ".com", and "_" stands for a space.
 */
export const CHANNEL_SOURCES: Readonly<Record<SourceCategory, string>> = {
  Search: `360.cn alice aol ask auone avg babylon baidu biglobe biglobe.co.jp biglobe.ne.jp bing centrum.cz cn.bing.com cnn
    comcast conduit daum daum.net dogpile+ duckduckgo ecosia.org email.seznam.cz eniro excite.com firmy.cz globo
    go.mail.ru google google-play kvasir lens.google.com lite.qwant.com lycos m.baidu.com m.naver.com m.search.naver.com
    m.sogou.com mail.rambler.ru mail.yandex.ru msn+ najdi naver+ news.google.com ntp.msn.com onet onet.pl play.google.com
    qwant+ rakuten rakuten.co.jp rambler rambler.ru search.aol.co.uk search.aol.com search.google.com
    search.smt.docomo.ne.jp search.ukr.net search.yahoo.com secureurl.ukr.net seznam seznam.cz so.com sogou+
    sp-web.search.auone.jp startsiden startsiden.no suche.aol.de terra ukr virgilio wap.sogou.com webmaster.yandex.ru
    websearch.rakuten.co.jp yahoo+ yahoo.co.jp yandex+ yandex.by yandex.com.tr yandex.fr yandex.kz yandex.ru yandex.ua
    yandex.uz zen.yandex.ru`,
  Social: `5ch.net academia.edu activerain+ addthis+ allnurses.com allrecipes.com ameba.jp ameblo.jp ancestry.com
    artstation.com askubuntu+ athlinks+ b.hatena.ne.jp badoo+ bit.ly blog.goo.ne.jp blog.naver.com blogger+ blogspot+
    buzzfeed+ cafe.naver.com cafemom+ canalblog.com care.com caringbridge.org chat.zalo.me chegg.com
    chiebukuro.yahoo.co.jp classmates+ cocolog-nifty+ crunchyroll+ deviantart+ dianping+ digg+ diigo+ disqus+ douban+
    draugiem.lv dzone+ edublogs.org epicurious.com exblog.jp extole+ facebook+ fandom.com fark+ fb fb.me fc2+ feedspot
    blog.feedspot.com filmaffinity+ flickr+ flipboard+ foursquare+ geni.com getpocket.com glassdoor+ goo.gl goodreads+
    googlegroups.com googleplus groups.google.com gutefrage.net hatena hootsuite+ houzz+ hubpages.com ig imvu+
    instagram+ instapaper+ internations.org is.gd italki+ kakao+ kin.naver.com last.fm librarything+ line line.me
    linkedin+ livedoor.com livejournal+ lnkd.in medium.com meetup+ meneame.net messages.google.com messenger+ mix.com
    mixi.jp mubi+ myanimelist.net myheritage+ mymodernmet+ myspace+ netvibes+ news.ycombinator.com newsshowcase niconico
    nicovideo.jp ning+ odnoklassniki.ru okwave.jp over-blog.com pinboard pinboard.in pinterest+ pinterest.at pinterest.ca
    pinterest.ch pinterest.cl pinterest.co.kr pinterest.co.uk pinterest.com.au pinterest.com.mx pinterest.de pinterest.es
    pinterest.fr pinterest.it pinterest.jp pinterest.nz pinterest.ph pinterest.pt pinterest.ru pinterest.se pixiv.net
    plurk+ plus.google.com pocket.co quora+ qzone.qq.com ravelry+ reddit+ researchgate.net reverbnation+ rtl.de scoop.it
    screenrant+ scribd+ secondlife+ serverfault+ shareit sharethis+ sites.google.com skype web.skype.com slashdot.org
    slideshare.net smartnews.com snapchat+ social ssense.com stackapps+ stackexchange+ stackoverflow+ suomi24.fi
    superuser+ t.co t.me techmeme+ tencent+ tiktok+ tinyurl+ tripadvisor+ trustpilot tumblr+ tweetdeck+ twitter+ typepad+
    vg.no vk.com wattpad+ wechat+ weebly+ weibo+ whatsapp+ wikihow.com wikitravel.org woot.com wordpress+ wordpress.org
    x.com xing+ yammer+ yelp+ yelp.co.uk zalo`,
  Video: `crackle+ curiositystream+ d.tube dailymotion+ disneyplus+ fast.wistia.net hulu+ iq.com iqiyi+ netflix+ ted+ twitch
    twitch.tv vimeo+ wistia+ youku+ youtube+`,
  Shopping: `alibaba+ amazon+ amazon.co.uk amazon-adsystem.com ebay+ ebay.co.uk ebay.com.au ebay.de etsy+ google_shopping
    igshopping mercadolibre+ mercadolibre.com.ar mercadolibre.com.mx s3.amazonaws.com shop.app shopify+ shopping.naver.com
    shopping.net shopping.yahoo.co.jp shopping.yahoo.com shopzilla+ simplycodes.com stripe+ walmart+`,
};

export interface AdClick {
  source: string;
  medium: string;
  /** GA4 reads Google's own ids in preference to UTM tags. */
  outranksTags: boolean;
}

const GOOGLE_ADS: AdClick = { source: "google", medium: "cpc", outranksTags: true };

function paidClick(source: string): AdClick {
  return { source, medium: "cpc", outranksTags: false };
}

/** The ids that a network adds to paid clicks only. Facebook adds fbclid to every link, so it is not here. */
export const AD_CLICKS: ReadonlyMap<string, AdClick> = new Map([
  ["gclid", GOOGLE_ADS],
  ["gbraid", GOOGLE_ADS],
  ["wbraid", GOOGLE_ADS],
  ["gad_source", GOOGLE_ADS],
  ["dclid", { source: "dfa", medium: "cpm", outranksTags: true }],
  ["msclkid", paidClick("bing")],
  ["yclid", paidClick("yandex")],
  ["ttclid", paidClick("tiktok")],
  ["twclid", paidClick("twitter")],
  ["li_fat_id", paidClick("linkedin")],
  ["rdt_cid", paidClick("reddit")],
  ["sccid", paidClick("snapchat")],
  ["epik", paidClick("pinterest")],
]);
