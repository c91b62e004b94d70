import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import {
  csvExportPath,
  isWebLink,
  parseSheetLink,
  parseWebLink,
  splitTabName,
  workbookExportPath,
  type SheetLink,
} from '#lib/domain/sheets/sheet-link';
import { MAX_SHEET_BYTES, tooManyBytes, type SheetFile } from '#lib/domain/sheets/table';
import { fetchPublic, isListedHost, type FetchOptions, type FetchPolicy } from '../public-fetch';

/** `sheetsOrigin` stands in for Google Sheets, and may be on loopback. With `everyTab`, a link to no tab is to them all. */
export type SheetPolicy = FetchPolicy & { sheetsOrigin?: string; everyTab?: boolean };

const SHEETS_ORIGIN = 'https://docs.google.com';
const SIGN_IN_HOST = 'accounts.google.com';
const DOWNLOAD_TIMEOUT_MS = 60_000;
const SECOND_TAB_PART = 'xl/worksheets/sheet2.xml';
const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

async function readFile(path: string): Promise<Buffer> {
  try {
    if ((await stat(path)).size > MAX_SHEET_BYTES) throw tooManyBytes();
    // A pipe has no size, so it is read to one byte past the limit, for the reader to refuse.
    return await buffer(createReadStream(path, { end: MAX_SHEET_BYTES }));
  } catch (error) {
    if (isRefusal(error)) throw error;
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw new Refusal(`Cannot read ${path}: ${FILE_ERRORS[code] ?? code}.`);
  }
}

async function download(link: string, options: Omit<FetchOptions, 'maxBytes'>): Promise<Buffer> {
  const { bytes, contentType } = await fetchPublic(link, { ...options, maxBytes: MAX_SHEET_BYTES });
  if (bytes.length === 0) throw new Refusal('The link gave an empty reply.');
  // Some servers call everything HTML, so the type alone is not enough.
  if (/html/i.test(contentType) && /<[a-z!]/i.test(bytes.toString('latin1', 0, 200))) {
    throw new Refusal('The link gave a web page, perhaps a sign-in page, and not a spreadsheet.');
  }
  return bytes;
}

/** A sheet may be published as CSV alone. Any other failure must not pass for a workbook of one tab. */
function unlessAbsent(error: unknown) {
  if (isRefusal(error) && /status: 40[04]/.test(error.message)) return null;
  throw error;
}

async function downloadGoogleSheet(
  sheet: SheetLink,
  { sheetsOrigin, everyTab, ...given }: SheetPolicy,
  timeoutMs: number,
): Promise<Buffer> {
  const url = new URL(csvExportPath(sheet), sheetsOrigin ?? SHEETS_ORIGIN);
  const policy = sheetsOrigin ? { ...given, allowHosts: [...given.allowHosts, url.host] } : given;
  function isAllowedHost(host: string) {
    if (host === SIGN_IN_HOST) throw new Refusal('The link gave a sign-in web page, and not a spreadsheet.');
    return (
      host === url.host ||
      host.endsWith('.googleusercontent.com') ||
      (host !== '' && isListedHost(new URL(`${url.protocol}//${host}`), policy))
    );
  }

  const get = (link: URL) => download(link.href, { policy, isAllowedHost, timeoutMs });
  try {
    const whole = everyTab && !sheet.gid && (await get(new URL(workbookExportPath(sheet), url)).catch(unlessAbsent));
    // One tab is better read as CSV, which has each cell as it is shown.
    return whole && whole.includes(SECOND_TAB_PART) ? whole : await get(url);
  } catch (error) {
    if (!isRefusal(error) || !/sign-in|status: 40[0134]/.test(error.message)) throw error;
    const remedy = sheet.isPublished
      ? 'is published (File, Share, Publish to web)'
      : "is shared with 'Anyone with the link'";
    throw new Refusal(`${error.message} Check that the tab exists and ${remedy}.`);
  }
}

/** The bytes behind a Google Sheets link, or another link to a CSV or workbook. */
export function downloadSheet(link: string, policy: SheetPolicy, timeoutMs = DOWNLOAD_TIMEOUT_MS): Promise<Buffer> {
  const url = parseWebLink(link);
  const sheet = parseSheetLink(url);
  return sheet ? downloadGoogleSheet(sheet, policy, timeoutMs) : download(url.href, { policy, timeoutMs });
}

/** The bytes of a file, a Google Sheets link or another link to a CSV or workbook. 'book.xlsx#Tab' picks a tab too. */
export async function loadSheet(location: string, policy: SheetPolicy, chosenTab?: string): Promise<SheetFile> {
  const { file, tab: namedTab } = splitTabName(location);
  const tab = chosenTab ?? namedTab;
  if (!isWebLink(file)) {
    if (/^[a-z]{2,}:\/\//i.test(file)) throw new Refusal('Only http and https links can be fetched.');
    return { bytes: await readFile(file), tab };
  }
  return { bytes: await downloadSheet(file, policy), tab };
}
