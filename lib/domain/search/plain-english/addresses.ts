import { findArea } from '#lib/domain/places/geography';
import { isFiller } from './filler';
import { pattern, type Found, type Sentence } from './sentence';
import type { Span } from './span';

const DIRECTION = String.raw`(?:north|south|east|west|[nsew]\.?)`;
export const STREET_KIND =
  'street|st|avenue|ave|av|boulevard|blvd|road|rd|place|pl|drive|lane|ln|parkway|pkwy|turnpike|expressway|highway|concourse|slip|alley';
const NOT_A_STREET = '(?![ -](?:level|access|parking|frontage|entrance|facing|up|seaport|waterfront))';
const NAME_WORD = String.raw`(?!(?:an?|the|any|my|our|on|in|at|near|off|by|to|of|or|and|with|for|no|not|offices?|lofts?|studios?|spaces?) )[\p{L}\p{N}'’]+`;
const STREET = pattern(
  String.raw`(?<house>\d+ (?:${NAME_WORD} )?)?(?:${DIRECTION} )?(?<name>${NAME_WORD}) (?<kind>${STREET_KIND})${NOT_A_STREET}`,
);
const NAMED_AVENUE = pattern('(?:avenue|ave) (?:of the americas|[a-z])');
const HOUSE_NUMBER = /(?:^|[ ,(])(?:\d{1,4}(?:-\d{1,4})?[a-z]?|one) $/i;

const QUOTED = /["“][^"“”]*["”]/g;
// 'Suite 500' is a door, and 'suite 500 sf' or 'office suite 3-5k' a wish.
const UNIT = pattern(
  String.raw`(?<!office )(?:(?:suite|ste\.?|unit|apt\.?) #?|#)(?:\d+[a-z]?(?:-\d+[a-z]?)?|[a-z]\d*)(?![,.]\d|\+|(?: ?(?:-|to) ?[\d,]+)? ?(?:sf|sq|square|people|person|desks))`,
);
const UNIT_AFTER_STREET = /(?<=\b(?:St|Street|Ave|Avenue|Broadway)\.?,? )\d{1,2}K\b/g;
const NUMBERED_ROOM = pattern(String.raw`(?:studio|loft) #?\d{1,3}[a-z]?(?![,.]\d|-| \p{L})`);
const POSTAL_CODE = pattern(String.raw`(?<![$\d][,.]?)1[01][0-46]\d\d(?![,.]\d)`);
const HOUSE = pattern(String.raw`(?<![$\d][,.]?)\d{1,4}(?:-\d{1,4})? (?<name>\p{L}{3,})`);
// A phrase that means something else than its words.
const POST_OFFICE = pattern('(?:post|box|home) office');

const BUILDING_KIND =
  'tower|towers|center|centre|plaza|terminal|market|piers?|hotel|works|exchange|bridge|house|hall|commons|landing|mews|court';
const NAME_GOES_ON = new RegExp(String.raw`^(?<middle>(?: [\p{L}'’]+){0,2}?) (?:${BUILDING_KIND})(?!\p{L})`, 'iu');
const TITLED_BUILDING = /^(?: \p{Lu}\p{Ll}+){1,2} (?:Building|Bldg)\b/u;

const canBeName = (word: string) =>
  !isFiller(word) && !/^(?:office|loft|studio|work|friendly|sunny|bright|furnished|no|not)s?$/i.test(word);

const BUILDING = pattern(`(?<name>(?:${NAME_WORD}[ -]){1,3}?)(?:building|bldg|tower|center|plaza)`);
const COMMON_BUILDINGS =
  /\b(?:class|same|old(?:er)?|new(?:er)?|secure|safe|clean|quiet|modern|historic|pre-?war|industrial|elevator|doorman|artists?|arts?|creative|walk-?up|warehouse|factory|brick|residential|medical|professional|mixed|use|green|leed|whole|entire|accessible|shared|fitness|call|data|community|training|tutoring|wellness|care|own)\b/i;

/** Whether the words follow 'at' or the like, or are all that was typed. */
const isPointedAt = (sentence: Sentence, found: Found, words: string) =>
  new RegExp(`\\b(?:${words}) $`, 'i').test(sentence.before(found)) ||
  (!/\p{L}/u.test(sentence.before(found)) && /^(?:$|[,.?#]| \u0002)/.test(sentence.open.slice(found.end)));

const isTitled = (words: string) => /^(?:[\p{Lu}\d]\S* ?)+$/u.test(words);
/** The 'New' of 'on New Utrecht Ave'. */
const NAME_BEGINS = /(?<=\b(?:on|at|along) )(?:\p{Lu}\p{L}+\.? ){1,2}$/u;
const IS_NEAR =
  /\b(?:near(?:by)?|off(?: of)?|around|by|(?:close|next) to|(?:north|south|east|west) of|below|above|between|from|not(?: on)?|no) (?:the )?$/i;

/** Holds what must be kept from the readers of numbers. */
export function holdQuotesAndUnits(sentence: Sentence): void {
  for (const expression of [QUOTED, UNIT, UNIT_AFTER_STREET])
    sentence.find(expression).forEach((found) => sentence.hold(found));
  sentence.find(POST_OFFICE).forEach((found) => sentence.setAside(found));
}

/** Holds each street that the space must be on. 'A quiet street' is none, and 'near Canal St' is only a wish. */
export function holdStreets(sentence: Sentence): void {
  for (const expression of [NAMED_AVENUE, NUMBERED_ROOM])
    sentence.find(expression).forEach((found) => sentence.hold(found));
  for (const found of sentence.find(STREET)) {
    const { house, name = '' } = found.groups;
    // Sutton Place is an area too.
    if (!house && findArea(found.text)?.name === found.text && !/\bon $/i.test(sentence.before(found))) continue;
    const isName =
      /^\d/.test(name) || isTitled(found.text) || (canBeName(name) && isPointedAt(sentence, found, 'on|at|along'));
    if (!house && IS_NEAR.test(sentence.before(found)))
      sentence.setAside(found, { isWish: !/\b(?:not?|from) /i.test(sentence.before(found).slice(-9)) });
    else if (house || isName)
      sentence.hold({
        ...found,
        start: found.start - (NAME_BEGINS.exec(sentence.open.slice(0, found.start))?.[0].length ?? 0),
      });
  }
}

/** Holds the ZIP codes, buildings and addresses with no 'Street' that are left once all else is read. */
export function holdNames(sentence: Sentence): void {
  sentence.find(POSTAL_CODE).forEach((found) => sentence.hold(found));
  for (const found of sentence.find(BUILDING)) {
    const name = found.groups.name?.trim() ?? '';
    const isName = isTitled(found.text) || isPointedAt(sentence, found, '(?:in|at) the');
    if (
      isName &&
      name.split(' ').every(canBeName) &&
      !COMMON_BUILDINGS.test(name) &&
      !IS_NEAR.test(sentence.before(found))
    )
      sentence.hold(found);
  }
  for (const found of sentence.find(HOUSE)) {
    const { name = '' } = found.groups;
    const isStreet =
      /^b(?:road)?way$/i.test(name) ||
      (canBeName(name) &&
        !/s$/i.test(name) &&
        isPointedAt(sentence, found, isTitled(name) ? 'at|in|on|about|is' : 'at'));
    if (isStreet) sentence.hold(found);
  }
}

/** The whole address or building name that a place's name is part of ('249 Bushwick', 'Chelsea Arts Tower'), or null. */
export function nameAround(sentence: Sentence, { start, end }: Span): Span | null {
  const rest = sentence.open.slice(end);
  const building = NAME_GOES_ON.exec(rest);
  const middle = building?.groups?.middle?.trim().split(' ') ?? [];
  const side =
    /(?:square|sq)$/i.test(sentence.text.slice(start, end)) && /^ (?:east|west|north|south|[nsew])\b/i.exec(rest);
  // 'Dumbo works' only says that Dumbo will do, and 'a Bushwick building' is any.
  const isNamed = middle.every(canBeName) && !building?.[0].endsWith(' works');
  const isTheOne =
    /^ B/.test(rest) ||
    /\bthe /i.test(sentence.text.slice(Math.max(start - 5, 0), start + 4)) ||
    (start === 0 && /^ \w+$/.test(rest));
  const tail =
    (isNamed && building) || side || TITLED_BUILDING.exec(rest) || (isTheOne && /^ (?:building|bldg)\b/i.exec(rest));
  if (tail) return { start: start + (/^the /i.test(sentence.text.slice(start)) ? 4 : 0), end: end + tail[0].length };
  return HOUSE_NUMBER.test(sentence.open.slice(0, start)) ? { start, end } : null;
}
