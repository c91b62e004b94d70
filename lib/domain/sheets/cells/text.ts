import type { Reading } from './reading';

/** In characters. */
export const TEXT_LIMITS = { id: 100, unit: 60, name: 120, address: 200, link: 2000, description: 5000 } as const;

// Control characters, lone surrogates and marks that show nothing. Joiners stay: emoji and some scripts need them.
const INVISIBLE = /[^\P{Cc}\t\n]|[\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffc]/gu;
const PLAIN_ASCII = /^[!-~]+(?: [!-~]+)*$/;

/** Text that Postgres can store, with single spaces. Line breaks stay. */
export function cleanText(text: string): string {
  if (text === '' || PLAIN_ASCII.test(text)) return text;
  return text
    .replace(/\r\n?|[\v\u0085\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .normalize('NFC')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .trim();
}

export const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** Lower case, on one line, with full-width forms and dashes made plain. */
export const fold = (text: string) =>
  PLAIN_ASCII.test(text)
    ? text.toLowerCase()
    : oneLine(text.normalize('NFKC').toLowerCase()).replace(/[\p{Pd}−]/gu, '-');

/** A whole number that a spreadsheet wrote as 2.01E+02. Any other text is left alone. */
export const withoutExponent = (text: string) =>
  /^\d(\.\d+)?e\+0?[0-4]$/i.test(text) && Number.isInteger(Number(text)) ? String(Number(text)) : text;

/** 'AskingRent' is 'Asking Rent'. */
export const splitWords = (text: string) => text.replace(/([a-z])([A-Z])/g, '$1 $2');

/** The words and numbers alone, for comparing with a list of keywords. */
export const keywords = (text: string) =>
  fold(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Ways to write that there is nothing to say. */
export const isPlaceholder = (text: string) =>
  /^(?:[\p{Pd}$?.\s]*|(?:n\/?a|n\.a|none|null|nil|nan|tb[ad]|t\.b\.d|unknown|not (?:provided|applicable))\.?|\\N)$/iu.test(
    text,
  );

/** What a broken or unfinished formula shows. */
export const isFormulaError = (text: string) =>
  /^(?:#(?:N\/A|NAME\?|(?:REF|VALUE|DIV\/0|NUM|NULL|ERROR|SPILL|CALC)!)|#{3,}|Loading(?:\.\.\.|…))$/i.test(text);

export function readParagraphs(text: string, limit: number): Reading<string> {
  if (text.length <= limit) return { value: text };
  const cut = text.slice(0, limit).replace(/\p{Cs}$/u, '');
  return { value: cut.trimEnd(), warning: `Cut to the first ${limit.toLocaleString('en-US')} characters` };
}

export const readName = (text: string) => readParagraphs(oneLine(text), TEXT_LIMITS.name);

/** The entries of a typed list, or of one that a database exported as ["a","b"] or {a,b}. */
export const splitList = (text: string, separators: RegExp) =>
  text
    .replace(/^[[{]([^]*)[\]}]$/, (_, entries: string) => entries.replaceAll('"', ''))
    .split(separators)
    .map(oneLine)
    .filter((entry) => !isPlaceholder(entry));
