import { Refusal } from '#lib/domain/refusal';
import { MAX_SHEET_BYTES, tooManyBytes, type Table } from '#lib/domain/sheets/table';
import { parseDelimited } from './parse-delimited';
import { parseWorkbook } from './parse-workbook';

const ZIP_SIGNATURE = 'PK\x03\x04';
const SAVE_AS = "Save it as 'CSV UTF-8' or .xlsx.";

/** Files that are taken for spreadsheets, by their first bytes. */
const OTHER_FILES: [RegExp, string][] = [
  [
    /^\xd0\xcf\x11\xe0/,
    'The file is an old .xls workbook, or has a password. Save it as .xlsx or CSV, with no password.',
  ],
  [/^%PDF-/, 'The file is a PDF, not a spreadsheet. Ask for the .xlsx or CSV that it was made from.'],
  [/^\x1f\x8b/, 'The file is compressed with gzip. Unpack it first.'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, 'The file is a picture, not a spreadsheet.'],
];
const OTHER_TEXT: [RegExp, string][] = [
  [
    /^\s*<(!doctype|!--|html|head|body|meta|script|table|div|\?xml)/i,
    'The file is a web page or XML (perhaps a sign-in page), not a spreadsheet. Download the sheet as CSV or .xlsx.',
  ],
  [/^\s*(\{\s*"|\[\s*[{[])/, `The file is JSON, not a spreadsheet. ${SAVE_AS}`],
  [/^\{\\rtf/, `The file is rich text, not a spreadsheet. ${SAVE_AS}`],
];

function refuseKnown(start: string, kinds: [RegExp, string][]) {
  const [, cause] = kinds.find(([pattern]) => pattern.test(start)) ?? [];
  if (cause) throw new Refusal(cause);
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`The file is not UTF-8 text or an .xlsx workbook. ${SAVE_AS}`);
  }
}

/** Reads CSV, TSV or .xlsx, by content rather than by name. `tab` picks one tab. For a reader: see `inReader`. */
export async function parseTable(content: Uint8Array, tab: string | null = null): Promise<Table> {
  if (content.length > MAX_SHEET_BYTES) throw tooManyBytes();
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const signature = bytes.toString('latin1', 0, 8);
  if (signature.startsWith(ZIP_SIGNATURE)) return { tabs: await parseWorkbook(bytes, tab) };
  refuseKnown(signature, OTHER_FILES);

  const text = decode(bytes);
  refuseKnown(text.slice(0, 1000), OTHER_TEXT);
  // Binary data can happen to be valid UTF-8. A stray NUL after a value is let through.
  if (/^[^\n]*\0[^\n]*\0/.test(text.slice(0, 1000)))
    throw new Refusal(`The file is not UTF-8 text or an .xlsx workbook. ${SAVE_AS}`);
  const only = parseDelimited(text);
  if (only.rows.length === 0) throw new Refusal('The file is empty.');
  return { tabs: [only] };
}
