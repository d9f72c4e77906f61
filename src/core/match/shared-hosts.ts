import type { Platform } from "./platform";

// Compiled from each service's public links. Hosts in the Public Suffix List's private section need no entry.

/** Services that give each customer a subdomain, by family. */
const TENANT_HOSTS = {
  sites: `bandcamp.com beehiiv.com blogspot.* business.site canva.site carrd.co deviantart.com edublogs.org ghost.io
    godaddysites.com hatenablog.com homestead.com hs-sites.com hubspotpagebuilder.com itch.io jimdo.com jimdofree.com
    jimdosite.com libsyn.com livejournal.com mailchimpsites.com mykajabi.com myportfolio.com mystrikingly.com narod.ru
    neocities.org ning.com over-blog.com podbean.com site123.me smugmug.com squarespace.com strikingly.com
    teachable.com thinkific.com tilda.ws tistory.com tripod.com tumblr.com typepad.com ucoz.* webflow.io webnode.*
    webs.com weebly.com wikidot.com wix.com wixsite.com wordpress.com wpengine.com yolasite.com`,
  shops: `bigcartel.com company.site en.alibaba.com gumroad.com mybigcommerce.com myshopify.com square.site
    storenvy.com`,
  applicants: `applicantpro.com applytojob.com avature.net bamboohr.com breezy.hr csod.com eightfold.ai freshteam.com
    icims.com isolvedhire.com myworkdayjobs.com oraclecloud.com personio.* pinpointhq.com recruitee.com taleo.net
    teamtailor.com workable.com zohorecruit.*`,
  workspaces: `atlassian.net force.com freshdesk.com instructure.com libguides.com my.site.com onmicrosoft.com
    s3.amazonaws.com salesforce.com sharepoint.com slack.com sourceforge.io sourceforge.net zendesk.com`,
};

/** Hosts whose links do not tell the owner reliably, by family. */
const OTHER_HOSTS = {
  social: `ameblo.jp anchor.fm bilibili.com blogger.com dailymotion.com dev.to discord.com discord.gg douyin.com
    goodreads.com imgur.com kick.com line.me m.me messenger.com mixcloud.com myspace.com nextdoor.* note.com ok.ru
    quora.com rumble.com spotify.com weibo.com whatsapp.com youtube-nocookie.com zhihu.com`,
  pages: `50megs.com angelfire.com beacons.ai bio.link bio.site campsite.bio fandom.com fc2.com freewebs.com geocities.*
    google.*/site hubpages.com lnk.bio rootsweb.ancestry.com rootsweb.com taplink.cc telegra.ph wikipedia.org`,
  directories: `apollo.io bbb.org bizapedia.com bloomberg.com/profile builtin.com candid.org cbinsights.com
    chamberofcommerce.com charitynavigator.org company-information.service.gov.uk companieshouse.gov.uk craft.co
    dealroom.co dnb.com europages.* f6s.com gelbeseiten.de guidestar.org imdb.com justdial.com kompass.com manta.com
    northdata.* opencorporates.com orcid.org owler.com pagesjaunes.fr paginegialle.it pitchbook.com
    researchgate.net rocketreach.co sec.gov/cgi-bin sec.gov/archives societe.com superpages.com thomasnet.com tracxn.com
    wikidata.org yell.com yellowpages.* zoominfo.com`,
  reviews: `angi.com avvo.com bing.com capterra.* checkatrade.com foursquare.com getapp.com glassdoor.*
    google.*/maps google.*/search goodfirms.co healthgrades.com homeadvisor.com houzz.* kununu.com mapquest.com
    maps.apple.com maps.google.* openstreetmap.org realtor.com thumbtack.com tripadvisor.* trustradius.com untappd.com
    waze.com zillow.com zocdoc.com zomato.com`,
  marketplaces: `1688.com airbnb.* alibaba.com aliexpress.* allegro.pl amazon.* booking.com craigslist.org deliveroo.*
    depop.com doordash.com expedia.* faire.com fiverr.com flipkart.com grubhub.com hotels.com indiamart.com just-eat.*
    lazada.* made-in-china.com mercadolibre.* mercadolivre.* olx.* poshmark.com rakuten.co.jp redbubble.com shopee.*
    taobao.com tmall.com toasttab.com ubereats.com udemy.com upwork.com vrbo.com walmart.com/ip walmart.com/seller
    zazzle.com`,
  apps: `addons.mozilla.org appexchange.salesforce.com apps.microsoft.com apps.shopify.com appsource.microsoft.com
    books.apple.com chrome.google.com chromewebstore.google.com f-droid.org marketplace.atlassian.com
    marketplace.visualstudio.com microsoft.com/store music.apple.com podcasts.apple.com steamcommunity.com
    steampowered.com testflight.apple.com wordpress.org workspace.google.com`,
  jobs: `adp.com ashbyhq.com brassring.com careerbuilder.com careerplug.com careerpuck.com comeet.com dayforcehcm.com
    dice.com dover.com gem.com governmentjobs.com gusto.com hirebridge.com hiringthing.com hrmdirect.com jobscore.com
    jobvite.com join.com joinhandshake.com lever.co monster.* naukri.com otta.com paycomonline.net paycor.com
    paylocity.com recruitingbypaycor.com reed.co.uk remoteok.com saashr.com sapsf.* schooljobs.com seek.* silkroad.com
    simplify.jobs simplyhired.* smartrecruiters.com stepstone.* successfactors.* tbe.taleo.net themuse.com
    totaljobs.com trinethire.com ultipro.* usajobs.gov welcometothejungle.com weworkremotely.com workatastartup.com
    ziprecruiter.*`,
  code: `codepen.io crates.io dev.azure.com gitee.com githubusercontent.com hub.docker.com huggingface.co kaggle.com
    launchpad.net npmjs.com nuget.org packagist.org pypi.org replit.com rubygems.org stackoverflow.com`,
  documents: `airtable.com amazonaws.com archive.org arxiv.org box.com calameo.com calendar.google.com canva.com
    cdn.shopify.com coda.io docs.google.com docsend.com doi.org drive.google.com dropbox.com figma.com
    firebasestorage.googleapis.com groups.google.com issuu.com loom.com mediafire.com mega.nz meet.google.com miro.com
    notion.so office.com padlet.com photos.google.com plus.google.com prezi.com scholar.google.* scribd.com
    script.google.com slideshare.net storage.googleapis.com teams.microsoft.com trello.com webex.com wetransfer.com
    zoom.us`,
  forms: `campaign-archive.com cognitoforms.com constantcontact.com formstack.com forms.microsoft.com hsforms.com
    jotform.com list-manage.com mailchi.mp qualtrics.com smartsheet.com surveymonkey.* tally.so typeform.com
    wufoo.com`,
  booking: `acuityscheduling.com as.me booksy.com cal.com doctolib.* doodle.com fareharbor.com fresha.com
    meetings.hubspot.com mindbodyonline.com opentable.* resy.com setmore.com simplybook.* squareup.com thefork.*
    vagaro.com youcanbook.me`,
  events: `cvent.com eventim.* humanitix.com lu.ma luma.com runsignup.com signupgenius.com ticketmaster.*
    tickettailor.com universe.com`,
  donations: `actblue.com buy.stripe.com cash.app change.org classy.org donate.stripe.com donorbox.org every.org
    givebutter.com globalgiving.org gofundme.com indiegogo.com justgiving.com kickstarter.com liberapay.com
    networkforgood.com paypal.com venmo.com winred.com zeffy.com`,
  gateways: `google.*/amp google.*/url googleadservices.com doubleclick.net linkprotect.cudasvc.com mimecast.com
    mimecastprotect.com sendgrid.net translate.google.* urldefense.com urldefense.proofpoint.com`,
};

const SHORTENERS = `1drv.ms a.co adf.ly aka.ms amzn.eu amzn.to apple.co bit.do bit.ly bitly.com buff.ly clck.ru cutt.ly
  dlvr.it ebay.us eepurl.com etsy.me fb.me fb.watch flic.kr forms.gle g.co g.page geni.us git.io goo.gl grnh.se hubs.la
  hubs.li hubs.ly ift.tt is.gd j.mp lin.ee lnkd.in ow.ly pin.it qrco.de rb.gy rebrand.ly redd.it s.id share.google
  short.gy shorturl.at spoti.fi t.cn t.co t.ly tiny.cc tinyurl.com tr.ee trib.al v.gd vm.tiktok.com vt.tiktok.com wa.link
  wp.me youtu.be`;

export const SHARED_HOSTS: readonly Platform[] = [
  { hosts: Object.values(TENANT_HOSTS).join(" "), hasTenants: true },
  { hosts: Object.values(OTHER_HOSTS).join(" ") },
  { hosts: SHORTENERS, kind: "short" },
];
