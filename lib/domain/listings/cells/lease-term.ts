import type { Reading } from '#lib/domain/sheets/cells/reading';
import { keywords, readName, splitWords } from '#lib/domain/sheets/cells/text';

/** Who pays the building's costs. Listing sites put this in the same column as the length. */
const LEASE_TYPE =
  /^(?:(?:absolute|modified|industrial|full|service|single|double|triple|gross|net|n{1,3}|mg|fsg?|other|lease)(?: |$))+$/;
const LENGTH = /^(\d+)(?:\.0+)? ?(year|month)s?$/i;
const BARE_LENGTH = /^[\d.]+(?: ?- ?\d+|\+)?$/;

function unitOf(heading: string) {
  const words = keywords(splitWords(heading));
  return /\b(months|mos?)$/.test(words) ? ' months' : /\b(years|yrs?)$/.test(words) ? ' years' : '';
}

export function readLeaseTerm(text: string, { heading } = { heading: '' }): Reading<string> {
  if (LEASE_TYPE.test(keywords(text))) return { value: null };
  const term = BARE_LENGTH.test(text) ? text + unitOf(heading) : text;
  const [, digits, unit] = LENGTH.exec(term) ?? [];
  if (!unit) return readName(term);
  const count = Number(digits);
  return { value: count ? `${count} ${unit.toLowerCase()}${count === 1 ? '' : 's'}` : null };
}
