import type { ChangePreferences, Preferences } from "./preferences";
import type { SourceState } from "./source/useSource";

/** What the pane hands to Split and to Summary. */
export interface TabProps {
  source: SourceState;
  preferences: Preferences;
  onChange: ChangePreferences;
  isActive: boolean;
}
