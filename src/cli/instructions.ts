import { join } from "node:path";

export function sideloadingSteps(address: string, suffix: string): string {
  return `URL Tools is being served at ${address}. Leave this running while you use it; Ctrl+C stops it.

For Excel on the web, open a workbook, add this to the end of its address, and press Enter:

  ${suffix}

Or save the manifest by opening ${address}/manifest.xml in your browser. Then, in Excel:

  On the web  Home > Add-ins > More Settings > Upload My Add-in, and choose the manifest.
              If the browser asks about access to your local network, allow it.
  Windows     Put the manifest in a shared folder. Add the folder's network path under File > Options >
              Trust Center > Trust Center Settings > Trusted Add-in Catalogs, and tick Show in Menu.
              Restart Excel, then Home > Add-ins > Advanced > Shared Folder.
  Mac         Copy the manifest into ~/Library/Containers/com.microsoft.Excel/Data/Documents/wef
              (create wef if it is missing). Restart Excel, then Home > Add-ins.`;
}

export function deployingSteps(address: string, folder: string): string {
  return `Wrote the site to ${folder}.

  1. Upload its contents so that ${address}/manifest.xml opens.
  2. Have the host send "Access-Control-Allow-Origin: *" with functions.json, and let assets/ be cached.
  3. Upload ${join(folder, "manifest.xml")} in the Microsoft 365 admin center, under Settings > Integrated apps.`;
}
