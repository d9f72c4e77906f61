import type { Platform } from "./platform";

// Compiled from each service's public links. Hosts in the Public Suffix List's private section need no entry.

/** Services that give each customer a subdomain, by family. */
const TENANT_HOSTS = {
  sites: `academia.edu artstation.com bandcamp.com beehiiv.com blogspot.* booth.pm business.site buzzsprout.com
    canva.site carbonmade.com carrd.co circle.so ck.page clickfunnels.com edublogs.org ghost.io godaddysites.com
    hatenablog.com homestead.com hs-sites.com hubspotpagebuilder.com itch.io jimdo.com jimdofree.com jimdosite.com
    kit.com libsyn.com livejournal.com mailchimpsites.com mitiendanube.com mn.co myclickfunnels.com myfreesites.net
    mykajabi.com myportfolio.com mystrikingly.com narod.ru nationbuilder.com neocities.org newgrounds.com ning.com
    over-blog.com podbean.com podia.com readme.io schoolloop.com schoolwires.net simplecast.com site123.me smugmug.com
    spruz.com squarespace.com statuspage.io strikingly.com super.site systeme.io teachable.com thinkific.com tilda.ws
    tistory.com transistor.fm tripod.com typepad.com ucoz.* ueniweb.com vpweb.com webflow.io webnode.* webs.com
    weebly.com weeblysite.com wikidot.com wildapricot.org wix.com wixsite.com wixstudio.com wordpress.com wpengine.com
    yolasite.com`,
  shops: `bigcartel.com company.site en.alibaba.com lemonsqueezy.com mybigcommerce.com myshopify.com myspreadshop.*
    square.site storenvy.com`,
  applicants: `applicantpro.com applicantstack.com applytojob.com avature.net bamboohr.com breezy.hr careers-page.com
    careers.hibob.com catsone.com clearcompany.com csod.com current-vacancies.com darwinbox.in dvinci-hr.com
    easyapply.co eightfold.ai elluciancrmrecruit.com factorialhr.* freshteam.com gr8people.com hire.trakstar.com
    hirehive.com hiringplatform.com homerun.co icims.com isolvedhire.com jibeapply.com jobsoid.com keka.com
    myworkdayjobs.com onlyfy.jobs oraclecloud.com ourcareerpages.com peopleadmin.com personio.* pinpointhq.com
    recruitee.com referrals.selectminds.com selectminds.com softgarden.io talentlyft.com taleo.net teamtailor.com
    welcomekit.co workable.com zohorecruit.*`,
  workspaces: `atlassian.net force.com freshdesk.com instructure.com libguides.com my.salesforce-sites.com
    my.salesforce.com my.site.com onmicrosoft.com s3.amazonaws.com sharepoint.com slack.com sourceforge.io zendesk.com`,
};

/** Hosts whose links do not tell the owner reliably, by family. */
const OTHER_HOSTS = {
  social: `500px.com 9gag.com ameblo.jp anchor.fm audiomack.com beatport.com bilibili.com blogger.com cameo.com
    clubhouse.com deezer.com discogs.com discord.com discord.gg disqus.com douyin.com flipboard.com genius.com giphy.com
    goodreads.com gravatar.com hashnode.com iheart.com imgur.com keybase.io last.fm lemon8-app.com letterboxd.com
    line.me m.me messenger.com nextdoor.* note.com odysee.com ok.ru onlyfans.com reverbnation.com roblox.com signal.me
    skool.com spotify.com spreaker.com strava.com tidal.com truthsocial.com tunein.com unsplash.com viadeo.com vsco.co
    wattpad.com weibo.com whatsapp.com xiaohongshu.com youtube-nocookie.com zalo.me zhihu.com`,
  pages: `50megs.com allmylinks.com angelfire.com bento.me bio.link bio.site business.google.com campsite.bio chez.com
    fandom.com fc2.com fortunecity.com freewebs.com g.dev geocities.* google.*/site hoo.be hub.biz hubpages.com
    linkin.bio linktree.com lnk.bio msha.ke news.google.com rootsweb.ancestry.com rootsweb.com solo.to
    squarespace-cdn.com stan.store taplink.cc telegra.ph unbouncepages.com website-files.com wikipedia.org wixstatic.com
    wp.com write.as wsimg.com`,
  directories: `192.com alignable.com ambitionbox.com apollo.io bbb.org bizapedia.com bloomberg.com/profile
    brownbook.net builtwith.com candid.org cbinsights.com chamberofcommerce.com charitynavigator.org citysearch.com
    companieshouse.gov.uk company-information.service.gov.uk comparably.com craft.co cybo.com cylex.* datanyze.com
    dealroom.co designrush.com dnb.com endole.co.uk europages.* f6s.com gelbeseiten.de greatschools.org growjo.com
    guidestar.org hotfrog.* imdb.com infobel.com justdial.com kompass.com leadiq.com linkedin.cn localharvest.org
    locallygrown.net lusha.com manta.com merchantcircle.com museumsusa.org niche.com northdata.* ohwy.com
    opencorporates.com orcid.org pagesjaunes.fr paginegialle.it rocketreach.co saashub.com sec.gov/archives
    sec.gov/cgi-bin signalhire.com similarweb.com societe.com sortlist.* stackshare.io superpages.com themanifest.com
    theorg.com thomasnet.com tracxn.com upcity.com whitepages.* wikidata.org wlw.de yell.com yellowbook.com
    yellowpages.* zaubacorp.com`,
  reviews: `2gis.* allmenus.com alltrails.com alternativeto.net angi.com angieslist.com apartments.com avvo.com bark.com
    beeradvocate.com bing.com birdeye.com buildzoom.com capterra.* cargurus.com cars.com checkatrade.com
    consumeraffairs.com dealerrater.com dianping.com doctor.webmd.com feefo.com findlaw.com foursquare.com
    gartner.com/reviews getapp.com glassdoor.* goodfirms.co google.*/maps google.*/search google.*/travel happycow.net
    healthgrades.com homeadvisor.com houzz.* justia.com kununu.com mapquest.com maps.apple.com maps.google.*
    martindale.com openstreetmap.org peerspot.com porch.com productreview.com.au provenexpert.com psychologytoday.com
    ratebeer.com realtor.com redfin.com reviews.co.uk reviews.io rightmove.co.uk sitejabber.com softwareadvice.com
    tabelog.com theknot.com thumbtack.com treatwell.* tripadvisor.* trustedshops.* trustradius.com untappd.com
    vitals.com waze.com weddingwire.com zillow.com zocdoc.com zomato.com zoopla.co.uk`,
  marketplaces: `1688.com 99designs.* agoda.com airbnb.* alibaba.com aliexpress.* allegro.pl amazon.* autotrader.*
    avito.ru bol.com booking.com chownow.com clover.com contra.com coupang.com craigslist.org deliveroo.* depop.com
    dhgate.com doordash.com ecwid.com expedia.* faire.com flipkart.com folksy.com foodpanda.* freelancer.com
    getyourguide.* globalsources.com groupon.* grubhub.com gumtree.* guru.com hostelworld.com hotels.com indiamart.com
    jd.com jumia.* just-eat.* kayak.* kleinanzeigen.de lazada.* leboncoin.fr lieferando.de made-in-china.com malt.fr
    marktplaats.nl menufy.com mercadolibre.* mercadolivre.* mercari.com newegg.com notonthehighstreet.com olx.* ozon.ru
    payhip.com peopleperhour.com poshmark.com postmates.com rakuten.co.jp reverb.com seamless.com shopee.* slicelife.com
    society6.com swiggy.com taobao.com teacherspayteachers.com teespring.com temu.com themeforest.net tmall.com
    toasttab.com tokopedia.com tradeindia.com trendyol.com trip.com trivago.* ubereats.com udemy.com viator.com vinted.*
    vrbo.com walmart.com/ip walmart.com/seller whop.com wildberries.ru wish.com wolt.com zazzle.com`,
  apps: `addons.mozilla.org apkmirror.com apkpure.com appexchange.salesforce.com appgallery.huawei.com apps.garmin.com
    apps.microsoft.com apps.shopify.com appsource.microsoft.com appsumo.com azuremarketplace.microsoft.com
    books.apple.com chrome.google.com chromewebstore.google.com curseforge.com ecosystem.hubspot.com f-droid.org
    flathub.org galaxystore.samsung.com gog.com marketplace.atlassian.com marketplace.visualstudio.com
    microsoft.com/store microsoftedge.microsoft.com music.apple.com nexusmods.com plugins.jetbrains.com
    podcasts.apple.com snapcraft.io steamcommunity.com steampowered.com store.epicgames.com testflight.apple.com
    uptodown.com wordpress.org workspace.google.com zapier.com/apps`,
  jobs: `104.com.tw adp.com adzuna.* applitrack.com applyweb.com appone.com ashbyhq.com bayt.com brassring.com
    careerbuilder.com careerplug.com careerpuck.com comeet.co comeet.com computrabajo.* cv-library.co.uk dayforcehcm.com
    dice.com dover.com flexjobs.com gem.com governmentjobs.com greenhouse.io gupy.io gusto.com hh.ru higheredjobs.com
    himalayas.app hire.withgoogle.com hirebridge.com hireology.com hiringthing.com hrmdirect.com idealist.org
    infojobs.net jobadder.com jobillico.com jobs.ac.uk jobs.ch jobs.crelate.com jobs.net jobscore.com jobsdb.com
    jobstreet.* jobvite.com joinhandshake.com jooble.org karriere.at lensa.com lever.co loxo.co monster.* myworkday.com
    naukri.com njoyn.com otta.com pageuppeople.com paradox.ai paycomonline.net paycor.com paylocity.com polymer.co
    pracuj.pl recruiterbox.com recruiterflow.com recruitingbypaycor.com recruitmentplatform.com reed.co.uk remoteok.com
    remotive.com ripplematch.com rippling-ats.com saashr.com sapsf.* schooljobs.com seek.* silkroad.com simplify.jobs
    simplyhired.* smartrecruiters.com snagajob.com stepstone.* successfactors.* tal.net talent.com tbe.taleo.net
    totaljobs.com trinethire.com ukg.net ultipro.* umantis.com usajobs.gov wantedly.com wayup.com weworkremotely.com
    wizehire.com workstream.us ziprecruiter.*`,
  code: `codesandbox.io colab.research.google.com crates.io dev.azure.com devpost.com drupal.org/project ghcr.io
    gitcode.com gitea.com githubusercontent.com hackerone.com hackerrank.com jsfiddle.net launchpad.net leetcode.com
    mvnrepository.com nuget.org observablehq.com packagist.org pastebin.com pkg.go.dev quay.io replit.com rubygems.org
    sr.ht stackblitz.com stackoverflow.com`,
  documents: `airtable.com amazonaws.com anyflip.com app.clickup.com app.hubspot.com app.powerbi.com arcgis.com
    archive.org arxiv.org box.com calameo.com calendar.google.com canva.com cdn.shopify.com coda.io docs.google.com
    docsend.com docusign.net doi.org drive.google.com dropbox.com evernote.com figma.com figshare.com
    firebasestorage.googleapis.com fliphtml5.com flipsnack.com gamma.app groups.google.com hackmd.io heyzine.com
    lookerstudio.google.com loom.com lucid.app mediafire.com meet.google.com mega.nz miro.com notion.so office.com
    osf.io padlet.com photos.google.com pitch.com plus.google.com prezi.com public.tableau.com quip.com scholar.google.*
    scribd.com script.google.com slides.com speakerdeck.com storage.googleapis.com sway.cloud.microsoft
    teams.microsoft.com trello.com webex.com wetransfer.com whimsical.com yumpu.com zenodo.org zoom.us`,
  forms: `123formbuilder.com alchemer.com campaign-archive.com cognitoforms.com constantcontact.com fillout.com
    form.asana.com forms.app forms.cloud.microsoft forms.microsoft.com forms.monday.com formsite.com formspree.io
    formstack.com hsforms.com jotform.com limesurvey.net list-manage.com mailchi.mp paperform.co qualtrics.com
    questionpro.com smartsheet.com smartsurvey.co.uk studentaidcalculator.com surveygizmo.com surveymonkey.*
    surveysparrow.com tally.so tfaforms.com typeform.com wufoo.com zohopublic.*`,
  booking: `acuityscheduling.com appointlet.com as.me book.peek.com booksy.com calendar.app.google checkfront.com
    chilipiper.com classpass.com clientsecure.me cliniko.com cloudbeds.com doctolib.* doodle.com exploretock.com
    fareharbor.com fresha.com gettimely.com glossgenius.com janeapp.com meetings-eu1.hubspot.com
    meetings-na2.hubspot.com meetings.hubspot.com mindbodyonline.com office365.com oncehub.com opentable.* planity.com
    resy.com rezdy.com savvycal.com schedulicity.com setmore.com sevenrooms.com simplybook.* squareup.com styleseat.com
    thefork.* tidycal.com vagaro.com youcanbook.me zohobookings.*`,
  events: `active.com allevents.in axs.com bandsintown.com bizzabo.com brownpapertickets.com connpass.com cvent.com
    dice.fm eventbee.com eventfinda.* eventim.* eventzilla.net evite.com hopin.com humanitix.com lu.ma luma.com
    partiful.com peatix.com pretix.eu ra.co regfox.com runsignup.com sched.com seetickets.* sessionize.com
    signupgenius.com skiddle.com songkick.com splashthat.com swoogo.com sympla.com.br ti.to ticketleap.com
    ticketmaster.* ticketsource.* ticketspice.com tickettailor.com trybooking.com universe.com whova.com`,
  donations: `actblue.com actionnetwork.org anedot.com betterplace.org buy.stripe.com canadahelps.org change.org
    chuffed.org churchcenter.com classy.org crowdcube.com crowdfunder.co.uk donate.stripe.com donorbox.org
    donorschoose.org every.org fundly.com givebutter.com givelify.com givengain.com givesendgo.com globalgiving.org
    gofundme.com helloasso.com indiegogo.com ketto.org kindful.com launchgood.com leetchi.com liberapay.com
    localgiving.org mightycause.com neoncrm.com networkforgood.com pushpay.com qgiv.com raisely.com republic.com
    seedrs.com startengine.com tithe.ly ulule.com wefunder.com winred.com zeffy.com`,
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
