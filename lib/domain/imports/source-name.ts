import { isWebLink, parseSheetLink, parseWebLink, splitTabName } from '#lib/domain/sheets/sheet-link';

export const MAX_SOURCE_NAME = 300;

/** Query parameters that pick a file. Others are left out of a name, as they may be secret or change on each visit. */
const NAMING_PARAMETERS = ['id', 'gid', 'file', 'name', 'sheet'];

function linkName(url: URL): string {
  const sheet = parseSheetLink(url);
  // A spreadsheet's first tab is made with gid 0.
  if (sheet) return `Google Sheet ${sheet.id}, tab ${sheet.gid ?? 0}`;
  const query = new URLSearchParams([...url.searchParams].filter(([name]) => NAMING_PARAMETERS.includes(name)).sort());
  return `${url.host}${url.pathname}${query.size > 0 ? `?${query}` : ''}`;
}

/** A file's base name, or a name that is the same for every form of link to one tab. */
export function defaultSourceName(location: string): string {
  const { file, tab } = splitTabName(location);
  const name = isWebLink(file) ? linkName(parseWebLink(file)) : (file.split(/[/\\]/).at(-1) ?? file).normalize('NFC');
  return tab ? `${name}#${tab}` : name;
}
