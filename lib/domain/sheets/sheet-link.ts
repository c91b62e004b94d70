import { Refusal } from '#lib/domain/refusal';

export type SheetLink = { id: string; isPublished: boolean; gid: string | null };

export const isWebLink = (location: string) => /^(https?:\/\/|docs\.google\.com\/)/i.test(location.trim());

export function parseWebLink(location: string): URL {
  const link = location.trim().replace(/^(?=docs\.google\.com\/)/i, 'https://');
  if (!URL.canParse(link)) throw new Refusal('The link is not a valid web address.');
  return new URL(link);
}

/** The spreadsheet and tab that a Google Sheets link names, in any of its forms. Null for other links. */
export function parseSheetLink(url: URL): SheetLink | null {
  if (url.hostname !== 'docs.google.com') return null;
  const [, published, id] = /^(?:\/a\/[^/]+)?\/spreadsheets(?:\/u\/\d+)?\/d\/(e\/)?([\w-]+)/.exec(url.pathname) ?? [];
  if (!id) return null;
  // The fragment follows the tab that is open, while the query can be left over from the tab before.
  const gid = /[#&]gid=(\d+)/.exec(url.hash)?.[1] ?? /[?&]gid=(\d+)/.exec(url.search)?.[1] ?? null;
  if (gid === null && url.searchParams.has('sheet')) {
    throw new Refusal(
      "The link names its tab by title. Open that tab in Google Sheets and copy the browser's address.",
    );
  }
  return { id, isPublished: Boolean(published), gid };
}

/** Never the gviz form, which blanks cells such as 'TBD' in a column of numbers. With no gid, Google gives the first tab. */
export function csvExportPath({ id, isPublished, gid }: SheetLink): string {
  if (isPublished) return `/spreadsheets/d/e/${id}/pub?${gid ? `gid=${gid}&single=true&` : ''}output=csv`;
  return `/spreadsheets/d/${id}/export?format=csv${gid ? `&gid=${gid}` : ''}`;
}

/** Every tab, as an .xlsx file. */
export const workbookExportPath = ({ id, isPublished }: SheetLink) =>
  isPublished ? `/spreadsheets/d/e/${id}/pub?output=xlsx` : `/spreadsheets/d/${id}/export?format=xlsx`;

/** Whether a link stands for one tab of a Google Sheet, and says nothing of any others. */
export const namesGoogleTab = (link: string | null) => Boolean(link && parseSheetLink(parseWebLink(link))?.gid);

/** Splits 'book.xlsx#Brooklyn' into the workbook and the tab that is asked for. */
export function splitTabName(location: string): { file: string; tab: string | null } {
  const [, file, tab] = /^(.*?\.xls[xm](?:\?[^#]*)?)#([^/\\]+)$/i.exec(location) ?? [];
  return file && tab ? { file, tab } : { file: location, tab: null };
}
