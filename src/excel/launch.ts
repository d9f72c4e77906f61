/** What office.js passes to `onReady` in a shared runtime, beyond its published types. */
export interface Launch {
  host: Office.HostType | null;
  addin?: { visibilityMode?: string } | null;
}
