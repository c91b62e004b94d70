import { hasHouseNumber } from '#lib/domain/places/address';
import { findArea, readBorough } from '#lib/domain/places/geography';
import { monthNumber } from '#lib/domain/sheets/cells/date';
import { keywords } from '#lib/domain/sheets/cells/text';
import type { TabUse } from '#lib/domain/sheets/tab-uses';

const ON_OFFER = /\b(avail\w*|vacan\w*|unleased|(not|to be) (leased|rented|occupied))\b/;
const STANDINGS: [TabUse, RegExp][] = [
  ['leased', /\b(leased|rented|occupied|signed|closed|done deals|tenants|(un|not |no longer )available)\b/],
  ['pending', /\b(pending|leases? out|in contract|under offer)\b/],
  ['coming-soon', /\b(coming soon|upcoming|future)\b/],
];
// 'Old Fulton St' is a street, and 'Old list' is not.
const SET_ASIDE =
  /\b(archived?|backup|copy of|do not|don t|off market|withdrawn|expired|sold|comps|comparables|template|examples?|instructions|read ?me|lookups?|old(?! [a-z]+ (st|street|rd|road)\b| slip))\b|^(\w+ )?(notes?|summary|totals?|contacts?)$/;

/** What a tab's name says of its rows, as 'Leased' does. */
export function standingNamedBy(name: string): TabUse {
  const words = keywords(name);
  const [use = 'read'] = STANDINGS.find(([, pattern]) => pattern.test(words)) ?? [];
  const isMixed = use !== 'coming-soon' && ON_OFFER.test(words.replace(/\b(not|no longer) available/, ''));
  return isMixed ? 'read' : use;
}

export const isSetAside = (name: string) => SET_ASIDE.test(keywords(name));

/** The address in a name such as '20 Jay St' or '20 Jay - Leased'. '2026 Spaces' and '3 Floor' have none. */
export function addressNamedBy(name: string) {
  const [address = ''] = name.trim().split(/ [-–(]| (?=leased|avail|vacan|rent roll)/i);
  const isOther = /^(19|20)\d\d (?!.*\b(st|street|ave?|avenue|blvd|rd|road|broadway)\b)|^\d+ (floor|fl|days?)\b/i;
  return hasHouseNumber(address) && !isOther.test(address) && !monthNamedBy(address) ? address : '';
}

export const placeNamedBy = (name: string) => (readBorough(name) || findArea(name) ? name.trim() : '');

/** The month in 'March', 'Availabilities Mar 2026' or '2026-03', and the rest of the name. */
function monthNamedBy(name: string) {
  const words = keywords(name);
  const [, year, number] = /^(20\d\d) (\d\d?)\b/.exec(words) ?? [];
  if (number) return { month: Number(number), year: Number(year), rest: '' };
  const parts = words.split(' ');
  const month = parts.map(monthNumber).find(Boolean);
  if (!month || (hasHouseNumber(words) && parts.length > 2 && !/\d$/.test(words))) return null;
  const stated = /\b20(\d\d)\b/.exec(words)?.[1] ?? /['’](\d\d)\b/.exec(name)?.[1];
  const rest = parts.filter((word) => !monthNumber(word) && !/^\d+$/.test(word)).join(' ');
  return { month, year: stated ? 2000 + Number(stated) : null, rest };
}

/** Of tabs that are one list month after month, all but the latest. They would bring back what has been leased since. */
export function earlierMonths(names: string[], today: string) {
  const nextMonth = Number(today.slice(0, 4)) * 12 + Number(today.slice(5, 7)) + 1;
  const dated = names.flatMap((name) => {
    const named = monthNamedBy(name);
    if (!named) return [];
    // With no year, it is the last such month, up to the one that is coming.
    const at = named.year ? named.year * 12 + named.month : nextMonth - ((nextMonth - named.month) % 12);
    return { name, at, rest: named.rest };
  });
  return dated.filter((tab) => dated.some(({ at, rest }) => rest === tab.rest && at > tab.at)).map(({ name }) => name);
}
