/**
 * Parameters that only say where a click came from. "*" stands for any text.
 * A name that some site might need (ref, id, source, si) does not belong here.
 */
export const TRACKERS: Readonly<Record<string, readonly string[]>> = {
  "Google Analytics": ["utm_*", "_ga", "_gl"],
  "Google Ads": ["gclid", "gclsrc", "gbraid", "wbraid", "dclid", "gad_source", "gad_campaignid", "srsltid"],
  Matomo: ["mtm_*", "pk_campaign", "pk_kwd", "pk_source", "pk_medium"],
  HubSpot: ["hsa_*", "_hsenc", "_hsmi", "__hstc", "__hssc", "__hsfp", "hsctatracking"],
  Meta: ["fbclid", "igshid", "igsh"],
  Microsoft: ["msclkid"],
  TikTok: ["ttclid"],
  X: ["twclid"],
  LinkedIn: ["li_fat_id"],
  Reddit: ["rdt_cid"],
  Snapchat: ["sccid"],
  Pinterest: ["epik"],
  Yandex: ["yclid"],
  Impact: ["irclickid"],
  Mailchimp: ["mc_cid", "mc_eid"],
  Marketo: ["mkt_tok"],
  Klaviyo: ["_kx"],
  Vero: ["vero_id"],
  Adobe: ["s_kwcid", "ef_id"],
};
