import type { Platform } from "./platform";

// Compiled from each service's public links. Hosts in the Public Suffix List's private section need no entry.

/** Services that give each customer a subdomain, by family. */
const TENANT_HOSTS = {
  sites: `academia.edu artstation.com bandcamp.com beehiiv.com blogspot.* booth.pm business.site canva.site
    carbonmade.com carrd.co edublogs.org ghost.io godaddysites.com hatenablog.com homestead.com hs-sites.com
    hubspotpagebuilder.com itch.io jimdo.com jimdofree.com jimdosite.com libsyn.com livejournal.com mailchimpsites.com
    mitiendanube.com myfreesites.net mykajabi.com myportfolio.com mystrikingly.com narod.ru neocities.org
    newgrounds.com ning.com over-blog.com podbean.com schoolloop.com schoolwires.net site123.me smugmug.com spruz.com
    squarespace.com strikingly.com teachable.com thinkific.com tilda.ws tistory.com tripod.com typepad.com ucoz.*
    ueniweb.com vpweb.com webflow.io webnode.* webs.com weebly.com weeblysite.com wikidot.com wildapricot.org wix.com
    wixsite.com wixstudio.com wordpress.com wpengine.com yolasite.com`,
  shops: `bigcartel.com company.site en.alibaba.com mybigcommerce.com myshopify.com myspreadshop.* square.site
    storenvy.com`,
  applicants: `applicantpro.com applicantstack.com applytojob.com avature.net bamboohr.com breezy.hr careers.hibob.com
    clearcompany.com csod.com eightfold.ai elluciancrmrecruit.com factorialhr.* freshteam.com hire.trakstar.com
    homerun.co icims.com isolvedhire.com jobsoid.com myworkdayjobs.com oraclecloud.com peopleadmin.com personio.*
    pinpointhq.com recruitee.com softgarden.io taleo.net teamtailor.com workable.com
    gr8people.com referrals.selectminds.com selectminds.com zohorecruit.*`,
  workspaces: `atlassian.net force.com freshdesk.com instructure.com libguides.com my.salesforce-sites.com
    my.salesforce.com my.site.com onmicrosoft.com s3.amazonaws.com sharepoint.com slack.com sourceforge.io zendesk.com`,
};

/** Hosts whose links do not tell the owner reliably, by family. */
const OTHER_HOSTS = {
  social: `500px.com 9gag.com ameblo.jp anchor.fm bilibili.com blogger.com clubhouse.com discogs.com discord.com
    discord.gg disqus.com douyin.com flipboard.com genius.com giphy.com goodreads.com gravatar.com hashnode.com
    imgur.com keybase.io last.fm letterboxd.com line.me m.me messenger.com nextdoor.* note.com odysee.com ok.ru
    reverbnation.com roblox.com spotify.com strava.com truthsocial.com unsplash.com viadeo.com vsco.co wattpad.com
    weibo.com whatsapp.com xiaohongshu.com youtube-nocookie.com zhihu.com`,
  pages: `50megs.com allmylinks.com angelfire.com bio.link bio.site campsite.bio chez.com fandom.com fc2.com
    fortunecity.com freewebs.com g.dev geocities.* google.*/site hub.biz hubpages.com linkin.bio lnk.bio msha.ke
    rootsweb.ancestry.com rootsweb.com solo.to squarespace-cdn.com stan.store taplink.cc telegra.ph website-files.com
    wikipedia.org wixstatic.com wp.com write.as wsimg.com`,
  directories: `alignable.com ambitionbox.com apollo.io bbb.org bizapedia.com bloomberg.com/profile brownbook.net
    candid.org cbinsights.com chamberofcommerce.com charitynavigator.org citysearch.com companieshouse.gov.uk
    company-information.service.gov.uk comparably.com craft.co cylex.* dealroom.co dnb.com europages.* f6s.com
    gelbeseiten.de greatschools.org growjo.com guidestar.org hotfrog.* imdb.com justdial.com kompass.com linkedin.cn
    localharvest.org locallygrown.net lusha.com manta.com merchantcircle.com museumsusa.org niche.com northdata.* ohwy.com
    opencorporates.com orcid.org pagesjaunes.fr paginegialle.it rocketreach.co saashub.com sec.gov/archives
    sec.gov/cgi-bin societe.com stackshare.io superpages.com theorg.com thomasnet.com tracxn.com wikidata.org wlw.de
    yell.com yellowpages.* zaubacorp.com`,
  reviews: `2gis.* alltrails.com alternativeto.net angi.com avvo.com beeradvocate.com bing.com capterra.*
    checkatrade.com dianping.com feefo.com foursquare.com getapp.com glassdoor.* goodfirms.co google.*/maps
    google.*/search healthgrades.com homeadvisor.com houzz.* kununu.com mapquest.com maps.apple.com maps.google.*
    openstreetmap.org psychologytoday.com ratebeer.com realtor.com reviews.io sitejabber.com softwareadvice.com
    tabelog.com theknot.com thumbtack.com treatwell.* tripadvisor.* trustradius.com untappd.com waze.com
    weddingwire.com zillow.com zocdoc.com zomato.com`,
  marketplaces: `1688.com agoda.com airbnb.* alibaba.com aliexpress.* allegro.pl amazon.* avito.ru bol.com booking.com
    chownow.com clover.com craigslist.org deliveroo.* depop.com doordash.com ecwid.com expedia.* faire.com flipkart.com
    freelancer.com getyourguide.* groupon.* grubhub.com gumtree.* hotels.com indiamart.com jd.com just-eat.*
    kleinanzeigen.de lazada.* leboncoin.fr made-in-china.com marktplaats.nl mercadolibre.* mercadolivre.* mercari.com
    olx.* payhip.com poshmark.com rakuten.co.jp shopee.* slicelife.com society6.com taobao.com teacherspayteachers.com
    teespring.com themeforest.net tmall.com toasttab.com tokopedia.com ubereats.com udemy.com viator.com vinted.*
    vrbo.com walmart.com/ip walmart.com/seller zazzle.com`,
  apps: `addons.mozilla.org apkpure.com appexchange.salesforce.com appgallery.huawei.com apps.microsoft.com
    apps.shopify.com appsource.microsoft.com azuremarketplace.microsoft.com books.apple.com chrome.google.com
    chromewebstore.google.com f-droid.org galaxystore.samsung.com marketplace.atlassian.com
    marketplace.visualstudio.com microsoft.com/store microsoftedge.microsoft.com music.apple.com podcasts.apple.com
    steamcommunity.com steampowered.com store.epicgames.com testflight.apple.com wordpress.org workspace.google.com`,
  jobs: `adp.com applitrack.com applyweb.com appone.com ashbyhq.com bayt.com brassring.com careerbuilder.com
    careerplug.com careerpuck.com comeet.co comeet.com cv-library.co.uk dayforcehcm.com dice.com dover.com gem.com
    governmentjobs.com greenhouse.io gupy.io gusto.com hh.ru himalayas.app hire.withgoogle.com hirebridge.com
    hiringthing.com hrmdirect.com idealist.org jobillico.com jobs.ac.uk jobscore.com jobstreet.* jobvite.com
    joinhandshake.com lever.co monster.* myworkday.com naukri.com njoyn.com otta.com pageuppeople.com paycomonline.net
    paycor.com paylocity.com polymer.co recruiterbox.com recruiterflow.com recruitingbypaycor.com reed.co.uk
    remoteok.com remotive.com ripplematch.com rippling-ats.com saashr.com sapsf.* schooljobs.com seek.* silkroad.com
    simplify.jobs simplyhired.* smartrecruiters.com snagajob.com stepstone.* successfactors.* tal.net tbe.taleo.net
    totaljobs.com trinethire.com ukg.net ultipro.* usajobs.gov wayup.com weworkremotely.com workstream.us
    ziprecruiter.*`,
  code: `codesandbox.io colab.research.google.com crates.io dev.azure.com devpost.com githubusercontent.com
    hackerone.com hackerrank.com launchpad.net leetcode.com nuget.org observablehq.com packagist.org pastebin.com
    pkg.go.dev replit.com rubygems.org sr.ht stackoverflow.com`,
  documents: `airtable.com amazonaws.com app.powerbi.com arcgis.com archive.org arxiv.org box.com calameo.com
    calendar.google.com canva.com cdn.shopify.com coda.io docs.google.com docsend.com doi.org drive.google.com
    dropbox.com evernote.com figma.com firebasestorage.googleapis.com flipsnack.com gamma.app groups.google.com
    hackmd.io lookerstudio.google.com loom.com mediafire.com meet.google.com mega.nz miro.com notion.so office.com
    padlet.com photos.google.com pitch.com plus.google.com prezi.com public.tableau.com scholar.google.* scribd.com
    script.google.com slides.com speakerdeck.com storage.googleapis.com sway.cloud.microsoft teams.microsoft.com
    trello.com webex.com wetransfer.com yumpu.com zoom.us`,
  forms: `123formbuilder.com alchemer.com campaign-archive.com cognitoforms.com constantcontact.com fillout.com
    forms.cloud.microsoft forms.microsoft.com formsite.com formstack.com hsforms.com jotform.com list-manage.com
    mailchi.mp paperform.co qualtrics.com smartsheet.com studentaidcalculator.com surveygizmo.com surveymonkey.*
    tally.so tfaforms.com typeform.com wufoo.com`,
  booking: `acuityscheduling.com as.me booksy.com calendar.app.google doctolib.* doodle.com exploretock.com
    fareharbor.com fresha.com janeapp.com meetings.hubspot.com mindbodyonline.com office365.com opentable.* resy.com
    savvycal.com schedulicity.com setmore.com sevenrooms.com simplybook.* squareup.com styleseat.com thefork.*
    tidycal.com vagaro.com youcanbook.me`,
  events: `active.com allevents.in bandsintown.com cvent.com dice.fm eventbee.com eventim.* evite.com humanitix.com
    lu.ma luma.com partiful.com ra.co runsignup.com sched.com sessionize.com signupgenius.com songkick.com
    splashthat.com ti.to ticketleap.com ticketmaster.* ticketsource.* tickettailor.com universe.com`,
  donations: `actblue.com betterplace.org buy.stripe.com canadahelps.org change.org classy.org crowdfunder.co.uk
    donate.stripe.com donorbox.org donorschoose.org every.org fundly.com givebutter.com givelify.com givesendgo.com
    globalgiving.org gofundme.com helloasso.com indiegogo.com liberapay.com mightycause.com networkforgood.com
    paypal.com pushpay.com tithe.ly ulule.com winred.com zeffy.com`,
  gateways: `doubleclick.net google.*/amp google.*/url googleadservices.com linkprotect.cudasvc.com mimecast.com
    mimecastprotect.com sendgrid.net translate.google.* urldefense.com urldefense.proofpoint.com`,
};

const SHORTENERS = `1drv.ms a.co adf.ly aka.ms amzn.asia amzn.eu amzn.to apple.co bit.do bit.ly bitly.com bl.ink
  buff.ly clck.ru cutt.ly dlvr.it dub.sh ebay.us eepurl.com etsy.me fb.me fb.watch flic.kr forms.gle g.co g.page
  geni.us git.io goo.gl grnh.se hubs.la hubs.li hubs.ly ift.tt is.gd j.mp lin.ee lnkd.in nyti.ms on.soundcloud.com
  ouo.io ow.ly pin.it qrco.de rb.gy rebrand.ly redd.it s.id share.google short.gy shorte.st shorturl.at soo.gd spoti.fi
  spotify.link su.pr t.cn t.co t.ly tiny.cc tinyurl.com tny.im tr.ee trib.al u.to v.gd vk.cc vm.tiktok.com
  vt.tiktok.com wa.link wp.me x.co youtu.be`;

export const SHARED_HOSTS: readonly Platform[] = [
  { hosts: Object.values(TENANT_HOSTS).join(" "), hasTenants: true },
  { hosts: Object.values(OTHER_HOSTS).join(" ") },
  { hosts: SHORTENERS, kind: "short" },
];
