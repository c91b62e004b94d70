import { plainAddress } from '#lib/domain/listings/cells/plain-address';
import { readStatus, statusKey } from '#lib/domain/listings/cells/status';
import { readPremises } from '#lib/domain/listings/cells/suite';
import { hasHouseNumber, isStreetAddress, namesStreet } from '#lib/domain/places/address';
import { findArea, readBorough } from '#lib/domain/places/geography';
import { isNearbyPlace } from '#lib/domain/places/other-places';
import { keywords, oneLine } from '#lib/domain/sheets/cells/text';
import type { RowContext } from './row-standing';

/** What a line of its own says of the rows under it. `name` is a few words that may be a building or a status. */
export type Title = {
  kind: 'address' | 'status' | 'borough' | 'neighborhood' | 'floor' | 'name' | 'note';
  text: string;
};

const LONGEST_TITLE = 200;
const MOST_NAME_WORDS = 4;
const THINGS =
  /\b(?:suites?|spaces?|units?|listings?|offices?|lofts?|studios?|properties|buildings|tenants|residents|status|section)\b/gi;
const BUILDING_LABEL =
  /^\W*(?:(?:property|building|bldg|address|location)(?: name| id)? ?[:=]|rent roll\W*(?:for )?) */i;
const REPORT_NAME =
  /[\s,:\p{Pd}|]*\b(?:rent roll|availabilit(?:y|ies)|available spaces?|vacanc(?:y|ies)|stacking plan|as of)\b.*$/iu;
const BUILDING_WORD =
  /^the |\b(?:building|stores|factory|center|tower|plaza|works|yard|terminal|house|mill|hall|warehouse)\b/i;
/** Sections that say nothing of where a space is, or whether it is free. */
const KIND_OF_SPACE =
  /^(?:(?:retail|storage|commercial|creative|industrial|direct|sublease|sublet|small|large|other|and|north|south|east|west|wing|annex|current|notice|vacant|occupied) ?)*$/;
/** Whatever else it says, a title with one of these is not over spaces on offer. */
const NOT_ON_OFFER =
  /^(?!.*\b(?:avail\w*|vacant|area|sf|sq|rsf|rate|percent|total|subtotal|be|not yet)\b).*\b(?:leased|rented|tenanted|let$|loi|signed|executed|sold|pending|negotiations?|hold|spoken for|off (?:the )?market|withdrawn|inactive|archived?|expired|comps|transactions|not (?:for (?:lease|rent)|on (?:the )?market)|(?:done|closed|completed|past|recent) (?:deals|leases)|deals (?:done|closed))\b/;
const NOT_FREE_NOW =
  /\b(?:not(?: currently| yet| presently)?|no longer|future) avail\w*$|^avail\w* (?:later|next \w+|in the future)$|^(?:that|which) (?:are|were|have been) (?:leased|rented)\b/;
const STATUS_TITLES = new Map(
  Object.entries({
    availabilities: 'Available',
    'current availabilities': 'Available',
    vacancies: 'Available',
    'future availabilities': 'Coming soon',
    'future availability': 'Coming soon',
    'upcoming availability': 'Coming soon',
    'upcoming availabilities': 'Coming soon',
    'upcoming vacancies': 'Coming soon',
    'new leases': 'Occupied',
    'signed leases': 'Leased',
    'current tenants': 'Occupied',
    'current residents': 'Occupied',
    'future applicants': 'Occupied',
  }),
);

/** True for text that names a building or a street, in whatever form. */
export const namesBuilding = (text: string) => BUILDING_WORD.test(text) || namesStreet(text);

export function readTitle(line: string, { today, meanings }: RowContext): Title {
  if (line.length > LONGEST_TITLE) return { kind: 'note', text: line };
  const plain = plainAddress(line);
  if (meanings?.has(statusKey(plain))) return { kind: 'status', text: plain };
  const building = plainAddress(plain.replace(BUILDING_LABEL, '').replace(REPORT_NAME, ''));
  if (isStreetAddress(building)) return { kind: 'address', text: building };

  const text = oneLine(
    plain
      .replace(/\(\d+\)/, '')
      .replace(THINGS, '')
      .replace(/^[\s\p{P}\p{S}]+|[\s\p{P}\p{S}]+$/gu, ''),
  );
  const words = keywords(text);
  const known = STATUS_TITLES.get(keywords(plain)) ?? STATUS_TITLES.get(words);
  if (known) return { kind: 'status', text: known };
  // A date alone is the report's own, and 'Current listings' are not occupied.
  const isWorded =
    /^(?!current$)\p{L}[\p{L} ]{2}/iu.test(text) &&
    !/^\p{L}+\W+\d/u.test(text.replace(/^(avail|coming)\w*/i, 'avail in'));
  if (isWorded && readStatus(text, today).value) return { kind: 'status', text };
  if (readBorough(text) || isNearbyPlace(text)) return { kind: 'borough', text };
  if (findArea(text)) return { kind: 'neighborhood', text };
  const premises = readPremises(text).value;
  if (premises?.floor && !premises.unit) return { kind: 'floor', text };

  const isShort = words.split(' ').length <= MOST_NAME_WORDS;
  if ((isShort && NOT_ON_OFFER.test(words)) || NOT_FREE_NOW.test(words)) return { kind: 'status', text };
  const isLabelled = BUILDING_LABEL.test(plain) && building !== '';
  if (isLabelled || (isShort && BUILDING_WORD.test(building))) return { kind: 'address', text: building };
  const isName = isShort && !KIND_OF_SPACE.test(words) && !hasHouseNumber(plain) && !/[:!?]/.test(text);
  return { kind: isName ? 'name' : 'note', text: plain };
}
