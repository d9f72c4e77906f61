import type { Platform } from "./platform";

/** Checked against the npm package email-providers, whose lists also hold ordinary companies' domains. */
const PROVIDERS = {
  webmail: `126.com 139.com 163.com 189.cn 21cn.com 263.net abv.bg accountant.com aeiou.pt aim.com airmail.net
    aliyun.com altavista.com aol.* apollo.lv asia.com atlas.cz azet.sk bigfoot.com bk.ru bluemail.ch bol.com.br
    centrum.cz centrum.sk chat.ru cheerful.com citromail.hu consultant.com cs.com daum.net disroot.org dr.com email.*
    emailn.de engineer.com europe.com excite.* fastmail.* foxmail.com freemail.* front.ru games.com gazeta.pl gmail.*
    gmx.* gmx.net goo.jp googlemail.com hanmail.net hey.com hot.ee hotbot.com hotmail.* hush.com hushmail.com i.ua
    icloud.com icq.com ig.com.br in.com iname.com inbox.* india.com indiatimes.com interia.* internet.ru iwon.com
    kakao.com land.ru laposte.net lawyer.com list.ru live.* love.com lycos.* mac.com mail.* mail2world.com mailbox.org
    mailfence.com mailo.com me.com meta.ua msn.* mynet.com myself.com myway.com myyahoo.com nate.com naver.com
    netcourrier.com netscape.com netscape.net newmail.ru nokiamail.com o2.pl onet.* op.pl outlook.* ovi.com
    passport.com pm.me pobox.com pochta.ru poczta.fm post.com post.cz posteo.* posteo.net proton.me protonmail.* qq.com
    rambler.ru rediff.com rediffmail.com rediffmailpro.com rocketmail.com runbox.com sapo.pt seznam.cz sify.com sina.*
    sohu.com startmail.com techie.com tlen.pl tom.com tuta.com tuta.io tutamail.com tutanota.* ukr.net usa.com usa.net
    voila.fr vp.pl walla.* web.de windowslive.com wow.com wp.pl writeme.com y7mail.com ya.ru yahoo.* yandex.* yeah.net
    ymail.com zoho.com zohomail.* zzn.com`,
  mistyped: `gamil.com gmai.com gmaill.com gmal.com gmial.com gnail.com homail.com hotmai.com hotmial.com yaho.com`,
  disposable: `10minutemail.com dispostable.com guerrillamail.com maildrop.cc mailinator.com sharklasers.com
    temp-mail.org trashmail.com yopmail.*`,
  relays: `duck.com googlegroups.com guest.booking.com marketplace.amazon.* members.ebay.* mozmail.com passmail.net
    privaterelay.appleid.com simplelogin.com users.noreply.github.com users.sourceforge.net yahoogroups.com`,
  northAmerica: `adelphia.net alltel.net ameritech.net atlanticbb.net att.net attbi.com bell.net bellatlantic.net
    bellsouth.net bresnan.net bright.net cableone.net centurylink.net centurytel.net charm.net charter.net citlink.net
    cogeco.ca comcast.net comporium.net compuserve.com concentric.net consolidated.net cox.net earthlink.net
    eastlink.ca embarqmail.com enter.net epix.net erols.com fairpoint.net flash.net frontier.com frontiernet.net
    fuse.net gci.net gte.net gvtc.com hughes.net idirect.com insightbb.com interaccess.com iowatelecom.net juno.com
    knology.net localnet.com mchsi.com mediacombb.net metrocast.net midco.net mindspring.com mts.net myfairpoint.net
    mymts.net netcom.com netins.net netsync.net netzero.com netzero.net nvbell.net optimum.net optonline.net
    pacbell.net peoplepc.com pipeline.com prodigy.net ptd.net q.com qwest.net rcn.com roadrunner.com rogers.com rr.com
    sasktel.net sbcglobal.net seanet.com shaw.ca snet.net sonic.net sover.net spectrum.net sprynet.com suddenlink.net
    swbell.net sympatico.ca tds.net telus.net telusplanet.net twc.com uswest.net verizon.net videotron.ca wavecable.com
    webtv.net wildblue.net windstream.net wmconnect.com wowway.com xplornet.com zianet.com zoominternet.net`,
  europe: `alice.it aliceadsl.fr aon.at arcor.de bbox.fr bluewin.ch blueyonder.co.uk bredband.net btconnect.com
    btinternet.com btopenworld.com c2i.net casema.nl cegetel.net chello.* club-internet.fr comhem.se demon.co.uk
    eircom.net ewetel.net fastwebnet.it forthnet.gr free.fr freenet.de freeserve.co.uk freeuk.com fsnet.co.uk hetnet.nl
    hispeed.ch home.nl interfree.it inwind.it iol.* kabelmail.de kolumbus.fi kpnmail.nl libero.it lineone.net neuf.fr
    noos.fr nordnet.fr ntlworld.com numericable.fr o2.co.uk onetel.com online.de online.no onlinehome.de ono.com
    orange.fr otenet.gr pandora.be planet.nl plus.com poste.it proximus.be quicknet.nl scarlet.be sci.fi sfr.fr sky.com
    skynet.be spray.se sunrise.ch supanet.com supereva.it t-online.* talk21.com talktalk.co.uk talktalk.net tele2.*
    telefonica.net telenet.be telfort.nl telia.com tim.it tin.it tiscali.* unitybox.de upcmail.nl virgilio.it
    virgin.net virginmedia.com vodafonemail.de volny.cz wanadoo.* xs4all.nl ziggo.nl zonnet.nl`,
  elsewhere: `adam.com.au au.com bezeqint.net biglobe.ne.jp bigpond.com bigpond.net.au clear.net.nz dion.ne.jp
    docomo.ne.jp dodo.com.au emirates.net.ae ezweb.ne.jp fibertel.com.ar globo.com globomail.com hinet.net iinet.net.au
    internode.on.net iprimus.com.au montevideo.com.uy mweb.co.za netspace.net.au netvigator.com netvision.net.il
    nifty.com ocn.ne.jp oi.com.br optusnet.com.au ozemail.com.au plala.or.jp prodigy.net.mx r7.com sancharnet.in
    singnet.com.sg slingshot.co.nz so-net.ne.jp softbank.ne.jp streamyx.com telkomsa.net telstra.com terra.* tpg.com.au
    uol.com.br vodamail.co.za vsnl.com vsnl.net webmail.co.za westnet.com.au xtra.co.nz zipmail.com.br`,
};

/** Free mail and internet providers. Many also host their customers' pages. */
export const MAIL_PROVIDERS: Platform = { hosts: Object.values(PROVIDERS).join(" "), kind: "mail" };
