import { STREET_KIND } from './addresses';
import { SPELLED } from './numbers';
import { pattern } from './sentence';

/** 'rate' is a yearly price per square foot, 'each' a monthly one per person, and 'other-rate' one per day or hour. */
export type Measure = 'monthly' | 'yearly' | 'rate' | 'each' | 'other-rate' | 'size' | 'people';

const SQUARE_FEET = String.raw`[ru]?sf|s\.f\.?|s/f|sq\.? ?(?:ft\.?|feet|foot)|sqf|square[ -](?:feet|foot|ft\.?|footage)|ft2|ft²|sq(?!\.? ?m)`;
const SQUARE_METERS = String.raw`sq\.? ?m(?:eters?|etres?)?|square (?:meters?|metres?)|m2|m²`;
const PER = String.raw`(?: ?/ ?| per | an? | each )`;
const MONTHLY = String.raw`${PER}(?:month|mnth|mth|mon|mo|m)| ?(?:monthly|month|mo|pm|pcm)`;
const YEARLY = String.raw`${PER}(?:year|yr|annum)| (?:yearly|annually)`;
const UNITS: Record<Measure, string> = {
  rate: String.raw`(?:${PER}(?:${SQUARE_FEET}|foot|ft)| ?\/? ?p{1,2}sf)(?:${YEARLY}|${MONTHLY})?`,
  each: String.raw`(?:${MONTHLY})?(?:${PER}(?:person|desk|seat|head|artist)| each(?! month| year)| apiece| ?pp)(?:${MONTHLY})?`,
  'other-rate': String.raw`${PER}(?:day|hour|hr|week|wk)`,
  monthly: MONTHLY,
  yearly: YEARLY,
  // Bare feet are an area only in the hundreds, and '100 Ft Washington Ave' is an address.
  size: String.raw`[ -]?(?:${SQUARE_METERS}|${SQUARE_FEET})|(?<=\d{3}\+?|k)[ -]?(?:ft|feet|foot)(?!\.? (?:of|from|greene?|hamilton|washington|wide|long|ceiling))`,
  people: String.raw`[ -]?(?:(?:full[ -]time|team) )?(?:people|persons?|ppl|pax|employees?|staff(?:ers)?|members|engineers|heads|folks|ftes?|desks?|seats?|work ?stations?|workers|attorneys|lawyers|developers|colleagues|co-?workers|teammates|of us|in(?= (?:the )?office|$)|on[ -]?site)`,
};
const MEASURES = Object.keys(UNITS) as Measure[];
const UNIT_PATTERNS = MEASURES.map((measure) => [measure, new RegExp(`^(?:${UNITS[measure]})$`, 'i')] as const);

export const isMetric = (unit: string) => new RegExp(`^[ -]?(?:${SQUARE_METERS})$`, 'i').test(unit);
export const endsMonthly = (unit: string) => new RegExp(`(?:${MONTHLY})$`, 'i').test(unit);

/** Bare feet match no pattern on their own, since they need the digits before them. */
export const measureOfUnit = (typed: string): Measure =>
  UNIT_PATTERNS.find(([, unit]) => unit.test(typed))?.[0] ?? 'size';

// '3 grand' is money, and '319 Grand' and '48 Grand St' are addresses.
const GRAND = String.raw`(?<!\d{3}|[3-9]\d) grand(?! (?:${STREET_KIND}|central|army)\b)`;

/** '12x20', but not '24x7'. */
export const SIDES = /(?!24x7)(\d{1,3})(?:['’]| ?ft)? ?(?:[x×]|by) ?(\d{1,3})(?:['’]| ?(?:ft|feet|foot))?/i;

const figure = (name: string) =>
  String.raw`(?<${name}Dollar>\$ ?|usd ?)?(?<${name}>${SIDES.source}|(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|${SPELLED})(?<${name}Decade>(?<=\$\d+0)['’]?s)?` +
  String.raw`(?<${name}Thousands> ?k| thousand|${GRAND})?(?<${name}Plus>\+)?(?<${name}Ish>-?ish)?(?<${name}Money> ?\$(?! ?\d)| dollars| bucks| ?usd)?` +
  `(?<${name}Unit>${Object.values(UNITS).join('|')})?`;

const AT_MOST = String.raw`under|below|within|cap(?:ped)?(?: at| of| is)?|(?:less|fewer|lower|cheaper|smaller) th[ae]n|sub-?|nte|up ?to|until(?= \S+ ?(?:\$|dollars|usd)| \$)|no more(?! th[ae]n)|(?:stretch|go|push)(?: it)? to|at most|max(?:imum)?(?: of| is)?|<=?|≤`;
const AT_LEAST = String.raw`over|above|exceed(?:ing)?|(?:more|greater|higher|bigger|larger) th[ae]n|at ?least|min(?:imum)?(?: of)?|starting (?:at|from)|from(?= \$)|>=?|≥`;
const ROUGHLY = String.raw`around|about|approx(?:imately|\.)?|roughly|~|(?:near|close to)(?= \$)`;
const LABEL =
  '(?:budget|price|rent|size|pay(?:ing)?|spend(?:ing)?|afford|(?:can|could) (?:do|manage|swing|offer))(?: range)?(?: is| of|:| should be| would be)?';
const LEAD = String.raw`(?:(?<label>${LABEL}|(?:team|group|staff|company|firm|agency|practice|start-?up|crew) of|head ?count(?: of| is|:)?|we(?:['’]re| are)|(?:room )?for|seats?|fits?) )?(?:(?:(?<atMost>${AT_MOST})|(?<atLeast>${AT_LEAST})|(?<roughly>${ROUGHLY}))[.:]? ?(?:${LABEL} )?)?`;
// In '1,000 sf max $3,000' and 'min 500 sf max 900 sf', 'max' belongs to the next figure.
const TAIL = String.raw`(?: (?:(?<orLess>(?:or|and) (?:less|under|below|fewer|smaller|cheaper)|tops|at (?:the )?most|cap|limit|budget(?! (?:is|of|\$|\d))|max(?:imum)?(?! \$|(?<=min.{1,24}) \d))|(?<orMore>(?:or|and) (?:more|up|over|above|bigger|larger)|is (?:the|my|our) (?:minimum|least)|at (?:the )?least(?! \$?\d)|plus(?! [\p{L}\d])|min(?:imum)?(?! \$))|(?<orSo>or so|ish|give or take)))?(?<lastPlus>\+)?`;
const START = String.raw`(?<![\d$#][,./-]?)`;
const END = String.raw`(?![,./-]\d|%)`;

export const RANGE = pattern(
  String.raw`${START}${LEAD}(?<between>between )?${figure('a')}(?<link> ?[-–—] ?| to | and | or |,? (?:(?:now|today),? )?(?:(?:and|but) )?(?:growing|going|expanding|scaling|with room to grow) to )${figure('b')}${END}`,
);
export const SINGLE = pattern(String.raw`${START}${LEAD}${figure('a')}${TAIL}${END}`);
