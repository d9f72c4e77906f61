// Made by scripts/suffix-summary.ts from the ICANN section of the Public Suffix List (publicsuffix.org).

/** The endings that have rules of several labels, by the longest second-level label in those rules. */
export const ENDINGS_BY_LONGEST_LABEL: Record<number, string> = {
  1: `bg`,
  2: `at be ca cr int`,
  3: `ac ae af ag ai al ao as aw ba bf bh bi bm bn bs bt by bz cd cl cm co cu cw cx cz dm do es fm gd
    gg gh gi gl gn gr gt gy hn ie im io iq je kg kh kn kp kw ky kz lb lc lr lt ly mg mn mo mr ms mt
    mu mx mz na pa pe pf ph pk pn ps pw rs sa sb sc sg sh sk sl so ss sv sx sy sz th tl tm to ug us
    uy uz vc vg vi vu ws ye zw`,
  4: `au az bd cv dz ee et fj gp gu hr il jo ke ki la ls lv mc me mk mw my nc ng ni nr pr pt py qa re
    rw sd sn tj tr tt tw zm`,
  5: `bb bw ec eg fi ht lk ma nf ro tz`,
  6: `ar ge ml mv om pro uk`,
  7: `am arpa cy tn za`,
  8: `hu in ve`,
  9: `id kr st xn--90a3ac`,
  10: `cn`,
  11: `bj hk km xn--j6w193g`,
  12: `nz`,
  13: `bo br xn--4dbrk0ce`,
  14: `jp`,
  15: `ci ir pl se ua`,
  16: `fr xn--o3cw4h`,
  17: `vn`,
  22: `aero no`,
  25: `it`,
  253: `ck er fk jm mm np pg`,
};

export const SHORT_LABEL = 3;

/** The names with a short second-level label that have rules below them. */
export const BRANCHING_NAMES = `aa.no ac.at ah.no ak.us al.us ar.us as.us az.us bu.no ca.us co.im co.us ct.us dc.us de.us edu.au
    fl.us fm.no ga.us gov.au gov.br gov.pl gu.us hi.us hl.no hm.no ia.us id.us il.us in.us ks.us ky.us
    la.us ma.us md.us me.us mi.us mie.jp mn.us mo.us mr.no ms.us mt.us nc.tr nc.us ne.us nh.us nj.us
    nl.no nm.us nom.br nt.no nv.us ny.us of.no oh.us ok.us ol.no or.us pa.us pr.us ri.us rl.no sc.us
    sch.uk sd.us sf.no st.no tm.no tn.us tr.no tx.us ut.us va.no va.us vf.no vi.us vt.us wa.us wi.us
    wv.us wy.us`;
