import { MAX_CELL_LENGTH } from '#lib/domain/sheets/table';
import type { WorkbookParts } from './workbook-parts';

/** What the cells of every tab refer to. */
export type Lookups = { strings: string[]; dateStyles: boolean[]; countsFrom1904: boolean };

const DAY_MS = 86_400_000;
const DAYS_BEFORE_1970 = { from1900: 25_569, from1904: 24_107 };
const MAX_FORMAT_LENGTH = 255;
/** Ranges of the number formats that are dates without being spelled out, East Asian and Thai ones included. */
const BUILT_IN_DATES = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;

/** A format is a date when a section has the letters of one and no digits, outside its quoted and bracketed parts. */
const isDateFormat = (code: string) =>
  code
    .slice(0, MAX_FORMAT_LENGTH)
    .replace(/"[^"]*"|[\\_*].|\[[^\]]*\]|(?<=s)[.,]0+|general/gi, '')
    .split(';')
    .some((section) => /[dmyhs]/i.test(section) && !/[0#?]/.test(section));

/** For each cell style, whether it shows a number as a date. */
export async function readDateStyles(parts: WorkbookParts, path: string) {
  const spelledOut = new Map<number, boolean>();
  const formats: number[] = [];
  let list = '';
  await parts.walk(path, {
    open(name, { numFmtId, formatCode = '' }) {
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(name)) list = name;
      if (name === 'numFmt' && list === 'numFmts') spelledOut.set(Number(numFmtId), isDateFormat(formatCode));
      if (name === 'xf' && list === 'cellXfs') formats.push(Number(numFmtId));
    },
  });
  return formats.map((id) => spelledOut.get(id) ?? BUILT_IN_DATES.some(([first, last]) => id >= first && id <= last));
}

/** Unescapes and trims. One character past the limit is kept, to show that the cell was longer. */
function plainText(text: string) {
  const kept = text.trim().slice(0, MAX_CELL_LENGTH + 1);
  const plain = kept.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  // A copy, since a slice would keep all the XML around it in memory.
  return ` ${plain.trim()}`.slice(1);
}

/** Joins the runs of one string, without its phonetic guide. */
export class RichText {
  private text = '';
  private isPhonetic = false;

  open(name: string) {
    if (name === 'rPh') this.isPhonetic = true;
  }

  close(name: string, text: string) {
    if (name === 'rPh') this.isPhonetic = false;
    if (name === 't' && !this.isPhonetic) this.text += text;
  }

  take() {
    const { text } = this;
    this.text = '';
    return plainText(text);
  }
}

export async function readSharedStrings(parts: WorkbookParts, path: string) {
  const strings: string[] = [];
  const rich = new RichText();
  await parts.walk(path, {
    open: (name) => rich.open(name),
    close: (name, text) => (name === 'si' ? strings.push(rich.take()) : rich.close(name, text)),
  });
  return strings;
}

/** A date cell has no zone, so it is counted in UTC. */
function dayText(milliseconds: number) {
  const date = new Date(milliseconds);
  return Number.isNaN(date.getTime()) ? '#NUM!' : date.toISOString().slice(0, 10);
}

/** The text of a cell's stored value, by the cell's attributes. */
export function cellText(value: string, { t: type = 'n', s: style }: Record<string, string>, lookups: Lookups) {
  if (value.trim() === '') return '';
  if (type === 's') {
    const text = lookups.strings[Number(value)];
    if (text === undefined) throw new Error('A cell names a shared string that is not there');
    return text;
  }
  if (type === 'b') return String(/^(1|true)$/i.test(value.trim()));
  if (type === 'd') return dayText(Date.parse(value.trim().slice(0, 10)));
  const number = type === 'n' ? Number(value) : NaN;
  if (Number.isNaN(number)) return plainText(value);
  if (lookups.dateStyles[Number(style ?? 0)])
    return dayText(Math.floor((number - DAYS_BEFORE_1970[lookups.countsFrom1904 ? 'from1904' : 'from1900']) * DAY_MS));
  // Excel shows 15 digits. The added zero keeps 850.125 from being read as 850,125 written the European way.
  return String(Number(number.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
}
