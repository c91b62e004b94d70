import { fold } from './text';

/** A number or range in a cell, and the text around it. */
export type Amount = { low: number; isRange: boolean; rest: string };

const LONGEST_AMOUNT_TEXT = 200;
const FIGURE =
  /(\d(?:\.\d+)?e\+?\d+|\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?(?!\d)|\d(?:[\d.,]*\d)?|(?<![a-z])\.\d+)( ?k\b|m\b)?/g;
const MULTIPLIERS: Record<string, number> = { k: 1e3, m: 1e6 };
/** The same thing in another unit: '$4,500/mo ($54/sf)'. */
const RESTATEMENT = /^([^(]*\d[^(]*)\([^)]*\d[^)]* sf [^)]*\)$/;
const RANGE_SIGN = /-|\bto\b/;

/**
 * Reads American and European separators. '1.200' alone could be either: it is 1200 unless `isSmall` says
 * that the figure is of a kind that stays under a thousand, such as a rate per square foot.
 */
function parseFigure(figure: string, isSmall: boolean): number | null {
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(figure)) return Number(figure.replaceAll(',', ''));
  const isDecimal = isSmall && /^\d+\.\d+$/.test(figure);
  if (!isDecimal && /^[1-9]\d{0,2}([. '’]\d{3})+(,\d+)?$/.test(figure)) {
    return Number(figure.replace(/[. '’]/g, '').replace(',', '.'));
  }
  if (/^[1-9]\d{0,2}([ '’]\d{3})+\.\d+$/.test(figure)) return Number(figure.replace(/[ '’]/g, ''));
  if (/^\d+,\d{1,2}$/.test(figure)) return Number(figure.replace(',', '.'));
  return /^(\d+|\d*\.\d+)(e\+?\d+)?$/.test(figure) ? Number(figure) : null;
}

/** Takes folded text. Null when it has no figure, a negative one, or two that are not a range. */
export function parseAmount(cell: string, isSmall = false): Amount | null {
  if (cell.length > LONGEST_AMOUNT_TEXT) return null;
  const text = cell.replace(RESTATEMENT, '$1').replace(/\+ ?\/? ?-/g, '±');
  if (/^\$? ?(-|\([^a-z]*\)$)/.test(text)) return null;
  const [first, second, third] = text.matchAll(FIGURE);
  if (!first || third) return null;

  const scale = (match: RegExpMatchArray) => MULTIPLIERS[match[2]?.trim() ?? ''] ?? 1;
  const valueOf = (match: RegExpMatchArray) => {
    const figure = parseFigure(match[1] ?? '', isSmall || scale(match) > 1);
    return figure === null ? null : figure * scale(match);
  };
  const low = valueOf(first);
  if (low === null) return null;
  const rest = text.replace(FIGURE, ' ');
  if (!second) return { low, isRange: /\b(from|starting|min|minimum|and up)\b|\+ ?(\/|sf|$)/.test(rest), rest };

  const high = valueOf(second);
  if (high === null || !RANGE_SIGN.test(text.slice(first.index + first[0].length, second.index))) return null;
  // In '4-5k' both ends are thousands.
  const scaledLow = scale(first) === 1 && low * scale(second) <= high ? low * scale(second) : low;
  return scaledLow <= high ? { low: scaledLow, isRange: true, rest: rest.replace(/\bto\b/, ' ') } : null;
}

const HEDGES =
  'approx approximately appx apx about around circa c ca est estimated from starting at min minimum and up';

/** A test that text holds only the given words, so that '$40 per desk' or '3 acres' is never read as a bare figure. */
export function onlyWords(allowed: string): (text: string) => boolean {
  const words = new Set(['', ...`${HEDGES} ${allowed}`.split(' ')]);
  return (text) => text.split(/[\s$/.,;:()[\]+±~≈*&-]+/).every((word) => words.has(word));
}

/** Spells every way of writing square feet as ' sf '. */
export const unifySquareFeet = (text: string) =>
  text.replace(
    /(?<![a-z])(?:sq(?:uare)?[ ._-]*(?:ft|feet|foot|footage|f|')|[rug]?s[./]?f|sft|ft\^?2|(?<=(?:per|\/) ?)area)(?![a-z\d])\.?/g,
    ' sf ',
  );

export const RENT_UNIT_WORDS =
  'sf psf ppsf prsf ft foot m mo mos mon mth mnth month monthly pm pcm y yr year yearly annual annually annum pa p per a';
const hasOnlyUnits = onlyWords(`${RENT_UNIT_WORDS} usd dollars sqm m2`);
/** True for text such as '$/SF/yr' or 'sq ft', with no figure. */
export const isUnitWording = (text: string) => hasOnlyUnits(unifySquareFeet(fold(text)));
