/*
 * Our own selection of the names that vendors add to links, compared with tidy-url's rules (MIT), Max Chadwick's
 * tracking-query-params-registry, and the lists of Brave and ClearURLs.
 * KEY leaves trackers out too, so none may ever tell one page from another.
 * Names have spaces between them, and "*" stands for any text.
 */

/** Parameters that only say where a click came from. A name that some site might need (ref, id, cmpid) does not belong here. */
export const TRACKERS: Readonly<Record<string, string>> = {
  "Google Analytics": "utm_* _ga _gl ga_source ga_medium ga_campaign ga_term ga_content",
  "Google Ads": "gclid gclsrc gbraid wbraid dclid gad_source gad_campaignid srsltid",
  Matomo: "mtm_* matomo_* piwik_* pk_campaign pk_cpn pk_kwd pk_keyword pk_source pk_medium pk_content pk_cid pk_vid",
  "Internal campaigns":
    "itm_source itm_medium itm_campaign itm_term itm_content int_source int_medium int_campaign int_content",
  HubSpot: "hsa_* _hsenc _hsmi __hstc __hssc __hsfp hsctatracking",
  Meta: "fbclid igshid igsh mibextid fb_action_ids fb_action_types fb_source fb_ref",
  Microsoft: "msclkid wt.mc_id",
  TikTok: "ttclid",
  X: "twclid __twitter_impression",
  LinkedIn: "li_fat_id",
  Reddit: "rdt_cid",
  Snapchat: "sccid",
  Pinterest: "epik",
  Nextdoor: "ndclid",
  Yahoo: "guccounter guce_referrer guce_referrer_sig soc_src soc_trk vmcid",
  Yandex: "yclid ymclid ysclid _openstat",
  Seznam: "sznclid",
  Taboola: "tblci",
  Outbrain: "dicbo ob_click_id",
  "Affiliate networks": "irclickid irgwc cjevent cjdata ranmid raneaid ransiteid sscid",
  Mailchimp: "mc_cid mc_eid mc_tc",
  Marketo: "mkt_tok",
  Klaviyo: "_kx _ke",
  Salesforce: "sfmc_* et_rid",
  Eloqua: "elq elqtrack elqtrackid elqaid elqat elqak elqcampaignid",
  MailerLite: "ml_subscriber ml_subscriber_hash",
  Kit: "ck_subscriber_id",
  ActiveCampaign: "vgo_ee",
  Drip: "__s",
  beehiiv: "_bhlid",
  Blueshift: "bsft_*",
  Bronto: "_bta_tid _bta_c",
  Dotdigital: "dm_i",
  Emarsys: "sc_customer sc_eh sc_lid sc_llid sc_src sc_uid",
  Listrak: "trk_contact trk_msg trk_module trk_sid",
  Omeda: "oly_anon_id oly_enc_id",
  Omnisend: "omnisendcontactid",
  Squarespace: "ss_email_id ss_source ss_campaign_*",
  Vero: "vero_id vero_conv",
  Wunderkind: "sms_source sms_click sms_uph",
  Adobe: "s_kwcid ef_id s_cid adobe_mc",
  Piano: "xtor at_medium at_campaign at_recipient_id at_recipient_list",
  Branch: "_branch_match_id _branch_referrer",
  GoDataFeed: "gdfms gdftrk gdffi",
  Marin: "mkwid pcrid",
  "Triple Whale": "tw_source tw_campaign tw_adid tw_term tw_content",
  "Other attribution tools": "rb_clickid wickedid cm_mmc",
};

/** Parameters that are trackers only on these hosts and their subdomains. "name.*" covers every country's site. */
export const SITE_TRACKERS: Readonly<Record<string, string>> = {
  "youtube.com youtu.be youtube-nocookie.com": "si feature pp ab_channel embeds_referring_* source_ve_path",
  "spotify.com spotify.link": "si dl_branch dlsi sp_cid",
  "soundcloud.com": "si",
  "x.com twitter.com": "s t ref_src ref_url",
  "facebook.com": "__tn__ __cft__* __xts__* fref hc_ref rdid sfnsn",
  "instagram.com": "ig_rid ig_mid",
  "threads.net threads.com": "xmt",
  "tiktok.com": "_r _t is_from_webapp is_copy_url sender_device sender_web_id web_id share_app_id tt_from u_code",
  "linkedin.com": "trk trkinfo trkemail trackingid refid lipi licu rcm",
  "reddit.com": "share_id rdt ref_source ref_campaign correlation_id",
  "twitch.tv": "tt_medium tt_content",
  "bilibili.com": "spm_id_from vd_source share_source share_medium",
  "google.*": "ved ei sxsrf gs_l gs_lp gs_lcp gs_lcrp sca_esv oq aqs uact iflsig rlz sclient usp pcampaignid",
  "bing.com msn.com": "cvid ocid",
  "amazon.* primevideo.com audible.* imdb.com":
    "pd_rd_* pf_rd_* ref_ qid sr crid sprefix dib dib_tag content-id social_share",
  "ebay.*": "_trkparms _trksid amdata itmmeta mkevt mkcid mkrid campid toolid customid",
  "etsy.com": "click_key click_sum ga_order ga_search_query ga_search_type ga_view_type",
  "aliexpress.* alibaba.com taobao.com tmall.com": "spm scm pvid algo_pvid algo_exp_id pdp_npi aff_trace_key",
  "walmart.com": "athbdg athcpid athpgid athznid wmlspartner",
  "apple.com": "itsct itscg",
  "store.steampowered.com": "snr",
  "nytimes.com": "smid smtyp",
};

/** Marketo and Eloqua know the recipient by these, and their web-view and unsubscribe pages fail without them. */
export const RECIPIENT_IDS = "mkt_tok elq";
export const RECIPIENT_PAGES = /web_?view|unsub|opt[-_]?out|preference|subscription|^\/e\/e[rs]$/i;
export const RECIPIENT_PAGE_MARK = "mkt_unsubscribe";
