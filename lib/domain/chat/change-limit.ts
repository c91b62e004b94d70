import type { Listing } from '#lib/domain/listings/listing';
import type { Search } from '#lib/domain/search/search-url';
import { wordsOf } from './terms';

const LIMITS = {
  price: {
    words: /\b(?:budget|price|rent|cost|money|spend|pay|dollars|bucks)\b|\$/gi,
    names: ['minPrice', 'maxPrice'],
  },
  size: {
    words: /\b(?:size|big|large|(?<=the |much )(?:space|room)|sq\.? ?ft|square f(?:ee|oo)t(?:age)?|sf)\b/gi,
    names: ['minSize', 'maxSize'],
  },
} as const;
type Limit = keyof typeof LIMITS;
const LIMIT_NAMES = Object.keys(LIMITS) as Limit[];

/** Undefined drops the limit. */
type Change = (value: number) => number | undefined;

const AMOUNT = String.raw`\$?(\d[\d,]*(?:\.\d+)?) ?(k\b|%|percent\b)?`;
const by =
  (sign: 1 | -1) =>
  ([, figure = '', unit]: RegExpExecArray): Change => {
    const amount = sign * Number(figure.replaceAll(',', ''));
    return (value) => value + (unit ? (/k/i.test(unit) ? amount * 1000 : (value * amount) / 100) : amount);
  };
const times = (factor: number) => (): Change => (value) => value * factor;
const UNIT = String.raw`(?: ?(?:sf|sq\.? ?ft|square feet|dollars|bucks|a month))?`;

const CHANGES: [string, (match: RegExpExecArray) => Change][] = [
  ['doubled?|(?:twice|2x|two times)(?! an? )', times(2)],
  ['tripled?|3x|three times', times(3)],
  ['(?:cut )?(?:(?:it|that) in )?half|halve', times(0.5)],
  [`(?:add|another|plus|an extra) (?:another )?${AMOUNT}`, by(1)],
  [`(?:raise|increase|bump|up)\\b[a-z ]* by ${AMOUNT}`, by(1)],
  [`${AMOUNT}${UNIT} (?:more|higher|extra|bigger|larger)`, by(1)],
  [`(?:lower|reduce|drop|cut|decrease|down)\\b[a-z ]* by ${AMOUNT}`, by(-1)],
  [`(?:knock|take) ${AMOUNT} off`, by(-1)],
  [`${AMOUNT}${UNIT} (?:less|lower|cheaper|smaller)`, by(-1)],
  [
    "(?:forget|ignore|remove|drop|never mind|without|no|any)(?=(?: about)?(?: the| my)? (?:budget|price|size)\\b)|doesn'?t matter",
    () => () => undefined,
  ],
];
const EXPRESSIONS = CHANGES.map(([words, change]) => [new RegExp(`(?<!\\w)(?:${words})(?!\\w)`, 'i'), change] as const);

const FILLER = new Set(
  `ok okay hmm fine actually and now then so what how about if lets let try make it that this the my our a as of to i we can could
  you go do much please instead limit cap max something anything one need want id like show me month`.split(/\s+/),
);

/** A bare small number counts something else: 'show me 5 more'. */
const A_COUNT = /(?<![$\d,.])\d\d?(?![\d,.]| ?(?:[kx]\b|%|percent|sf|sq|dollars|bucks))/i;
const A_BARE_FIGURE =
  /^(?:ok(?:ay)?,? )?(?:make (?:it|that)|(?:how|what) about|try|(over|above|at least)) (\d,?\d{3}|\d{3})\W*$/i;

/** 'Make it 2500' has no unit, so it is the rent only when the search has no other figure. */
export function bareFigure(message: string, { maxPrice, minPrice, minSize, maxSize }: Search) {
  const [, isFloor, figure] = A_BARE_FIGURE.exec(message) ?? [];
  if (!figure || !maxPrice) return null;
  return isFloor || minPrice || minSize || maxSize ? 'unclear' : { maxPrice: Number(figure.replace(',', '')) };
}

/** The limit that the words name, or else the only one that there is. */
function limitMeant(message: string, search: Search) {
  const words = message.replace(/bigger|larger|smaller/i, 'size').replace(/cheaper/i, 'price');
  const named = LIMIT_NAMES.filter((limit) => words.search(LIMITS[limit].words) >= 0);
  const set = LIMIT_NAMES.filter((limit) => LIMITS[limit].names.some((name) => search[name]));
  const [limit, other] = named.length > 0 ? named : set;
  return limit && !other && set.includes(limit) ? limit : undefined;
}

/** What 'twice the size' starts from when a listing is open. */
export const limitsOf = ({ rent, squareFeet }: Listing): Search => ({
  maxPrice: rent ?? undefined,
  minSize: squareFeet ?? undefined,
});

/**
 * The limits that 'double that', '$500 more' or 'forget the budget' make of a search's own. It is 'unclear' when there
 * is no one figure to change, and null when the message says anything else.
 */
export function changeLimit(message: string, search: Search): Search | 'unclear' | null {
  for (const [words, changeOf] of EXPRESSIONS) {
    const match = words.exec(message.replace('’', "'"));
    if (!match) continue;
    const rest = LIMIT_NAMES.reduce(
      (text, limit) => text.replace(LIMITS[limit].words, ' '),
      match.input.replace(words, ' '),
    );
    if (/\d/.test(rest) || !wordsOf(rest).every((word) => FILLER.has(word))) continue;
    const limit = limitMeant(message, search);
    if (!limit || A_COUNT.test(message)) return 'unclear';
    const change = changeOf(match);
    const values = LIMITS[limit].names.map((name) => [name, search[name] && change(search[name])] as const);
    if (values.some(([, value]) => value !== undefined && value < 1)) return 'unclear';
    return Object.fromEntries(values.map(([name, value]) => [name, value && Math.round(value)]));
  }
  return null;
}
