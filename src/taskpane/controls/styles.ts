import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";

export const FORCED_COLOURS = "@media (forced-colors: active)";
export const THIN_LINE = `${tokens.strokeWidthThin} solid ${tokens.colorNeutralStroke2}`;
export const FOCUS_RING = { outline: `${tokens.strokeWidthThick} solid ${tokens.colorStrokeFocus2}` };

/** Styles that many parts of the pane share. */
export const useCommonStyles = makeStyles({
  stack: { display: "flex", flexDirection: "column", gap: "8px", minWidth: 0 },
  row: { display: "flex", alignItems: "center", gap: "8px", minWidth: 0 },
  grow: { flexGrow: 1, minWidth: 0 },
  plainList: { margin: 0, padding: 0, listStyleType: "none" },
  scrollingList: {
    position: "relative",
    maxHeight: "270px",
    overflowY: "auto",
    scrollbarWidth: "thin",
    padding: "4px 8px",
    border: THIN_LINE,
    borderRadius: tokens.borderRadiusMedium,
  },
  heading: { ...typographyStyles.body1Strong, margin: 0 },
  paragraph: { margin: 0, textWrap: "pretty", overflowWrap: "anywhere" },
  hint: { ...typographyStyles.caption1, margin: 0, color: tokens.colorNeutralForeground3, overflowWrap: "anywhere" },
  oneLine: { overflow: "hidden", textOverflow: "ellipsis", whiteSpace: "nowrap", minWidth: 0 },
  code: { fontFamily: tokens.fontFamilyMonospace, fontSize: tokens.fontSizeBase200, overflowWrap: "anywhere" },
  card: {
    padding: "8px 12px",
    border: THIN_LINE,
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground2,
  },
  forScreenReaders: {
    position: "absolute",
    width: "1px",
    height: "1px",
    margin: 0,
    overflow: "hidden",
    clipPath: "inset(50%)",
    whiteSpace: "nowrap",
  },
});
