import type { Platform } from "./platform";

/** Checked against the npm package email-providers, whose lists also hold ordinary companies' domains. */
const PROVIDERS = {
  webmail: `126.com 139.com 163.com 189.cn 21cn.com abv.bg aim.com aliyun.com aol.* atlas.cz azet.sk bigfoot.com bk.ru
    bol.com.br centrum.cz centrum.sk citromail.hu consultant.com cs.com daum.net disroot.org email.* engineer.com
    europe.com excite.* fastmail.* foxmail.com freemail.* gazeta.pl gmail.* gmx.* gmx.net googlemail.com hanmail.net
    hey.com hot.ee hotmail.* hush.com hushmail.com i.ua iname.com icloud.com ig.com.br in.com inbox.* india.com
    indiatimes.com interia.* internet.ru kakao.com laposte.net lawyer.com list.ru live.* lycos.* mac.com mail.*
    mail2world.com mailbox.org mailfence.com me.com meta.ua msn.* myself.com mynet.com myway.com myyahoo.com nate.com
    naver.com netscape.com netscape.net o2.pl onet.* op.pl outlook.* passport.com pm.me pobox.com pochta.ru post.com post.cz
    posteo.* posteo.net proton.me protonmail.* qq.com rambler.ru rediff.com rediffmail.com rocketmail.com runbox.com
    sapo.pt seznam.cz sify.com sina.* sohu.com startmail.com tom.com tuta.com tuta.io tutamail.com tutanota.* ukr.net
    usa.com usa.net vp.pl voila.fr walla.* web.de windowslive.com wp.pl y7mail.com ya.ru yahoo.* yandex.* yeah.net
    ymail.com zoho.com zohomail.*`,
  mistyped: "gamil.com gmai.com gmaill.com gmal.com gmial.com gnail.com homail.com hotmai.com hotmial.com yaho.com",
  disposable: `10minutemail.com dispostable.com guerrillamail.com maildrop.cc mailinator.com sharklasers.com
    temp-mail.org trashmail.com yopmail.*`,
  relays: `duck.com googlegroups.com guest.booking.com marketplace.amazon.* members.ebay.* mozmail.com passmail.net
    privaterelay.appleid.com simplelogin.com users.noreply.github.com users.sourceforge.net yahoogroups.com`,
  northAmerica: `adelphia.net alltel.net ameritech.net att.net attbi.com bell.net bellatlantic.net bellsouth.net
    bresnan.net bright.net cableone.net centurylink.net centurytel.net charter.net citlink.net cogeco.ca comcast.net
    compuserve.com concentric.net consolidated.net cox.net earthlink.net eastlink.ca embarqmail.com epix.net erols.com
    flash.net frontier.com frontiernet.net fuse.net gci.net gte.net hughes.net insightbb.com juno.com mchsi.com
    metrocast.net midco.net mindspring.com mts.net mymts.net netcom.com netins.net netzero.com netzero.net nvbell.net
    optimum.net optonline.net pacbell.net peoplepc.com pipeline.com prodigy.net ptd.net q.com qwest.net rcn.com
    roadrunner.com rogers.com rr.com sasktel.net sbcglobal.net shaw.ca snet.net sonic.net sprynet.com suddenlink.net
    swbell.net sympatico.ca tds.net telus.net telusplanet.net twc.com verizon.net videotron.ca webtv.net wildblue.net
    windstream.net wowway.com zoominternet.net`,
  europe: `alice.it aliceadsl.fr aon.at arcor.de bbox.fr bluewin.ch blueyonder.co.uk btconnect.com btinternet.com
    btopenworld.com casema.nl cegetel.net chello.* club-internet.fr demon.co.uk eircom.net fastwebnet.it forthnet.gr
    free.fr freenet.de freeserve.co.uk freeuk.com fsnet.co.uk hetnet.nl hispeed.ch home.nl inwind.it iol.* kabelmail.de
    kolumbus.fi kpnmail.nl libero.it neuf.fr noos.fr ntlworld.com numericable.fr o2.co.uk online.de online.no
    onlinehome.de orange.fr otenet.gr pandora.be planet.nl plus.com poste.it proximus.be scarlet.be sfr.fr sky.com
    skynet.be spray.se sunrise.ch t-online.* talk21.com talktalk.co.uk talktalk.net tele2.* telefonica.net telenet.be
    telfort.nl telia.com tim.it tin.it tiscali.* upcmail.nl virgilio.it virgin.net virginmedia.com vodafonemail.de
    volny.cz wanadoo.* xs4all.nl ziggo.nl zonnet.nl`,
  elsewhere: `adam.com.au biglobe.ne.jp bigpond.com bigpond.net.au clear.net.nz docomo.ne.jp dodo.com.au ezweb.ne.jp
    fibertel.com.ar globo.com globomail.com hinet.net iinet.net.au internode.on.net iprimus.com.au mweb.co.za
    netspace.net.au netvigator.com nifty.com ocn.ne.jp oi.com.br optusnet.com.au ozemail.com.au plala.or.jp
    prodigy.net.mx r7.com singnet.com.sg so-net.ne.jp softbank.ne.jp streamyx.com telkomsa.net telstra.com terra.*
    tpg.com.au uol.com.br vsnl.com vsnl.net webmail.co.za westnet.com.au xtra.co.nz`,
};

/** Free mail and internet providers. Many also host their customers' pages. */
export const MAIL_PROVIDERS: Platform = { hosts: Object.values(PROVIDERS).join(" "), kind: "mail" };
