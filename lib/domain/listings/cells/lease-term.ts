import type { Reading } from '#lib/domain/sheets/cells/reading';
import { keywords, readName } from '#lib/domain/sheets/cells/text';

/** Who pays the building's costs. Listing sites put this in the same column as the length. */
const LEASE_TYPE =
  /^(?:(?:absolute|modified|industrial|full|service|single|double|triple|gross|net|n{1,3}|mg|fsg?|other|lease)(?: |$))+$/;
const LENGTH = /^(\d+)(?:\.0+)? ?(year|month)s?$/i;

export function readLeaseTerm(text: string): Reading<string> {
  if (LEASE_TYPE.test(keywords(text))) return { value: null };
  const [, digits, unit] = LENGTH.exec(text) ?? [];
  if (!unit) return readName(text);
  const count = Number(digits);
  return { value: count ? `${count} ${unit.toLowerCase()}${count === 1 ? '' : 's'}` : null };
}
