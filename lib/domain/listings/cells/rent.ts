import { PLAUSIBLE_RENT_PER_SQ_FT } from '#lib/domain/listings/space';
import { remember } from '#lib/domain/remember';
import { onlyWords, parseAmount, RENT_UNIT_WORDS, unifySquareFeet } from '#lib/domain/sheets/cells/amount';
import { quote, unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { fold, keywords, splitWords } from '#lib/domain/sheets/cells/text';

/** What a cell, a heading or a unit column says about how a rent is quoted. */
export type RentUnit = { perSquareFoot: boolean; period: 'month' | 'year' | null };
export type QuotedRent = { amount: number; unit: RentUnit };

/** Within a Postgres integer. */
const MAX_MONTHLY_RENT = 2_000_000_000;
/** With no size to check it against, a lower monthly rent is most likely a rate per square foot. */
export const LOWEST_LIKELY_MONTHLY_RENT = 150;

const LONGEST_RENT = 200;

const PER_SQUARE_FOOT = /\b(sf|pp?sf|prsf|ft|foot)\b/;
const MONTHLY = /\b(m|mo|mos|mon|mth|mnth|month|monthly|pm|pcm)\b/;
const YEARLY = /\b(y|yr|year|yearly|annual|annually|annum|pa)\b/;
const isRentWording = onlyWords(
  `${RENT_UNIT_WORDS} usd us dollars asking ask rent total flat gross modified mg net nnn fs fsg full service ` +
    'negotiable neg obo firm plus incl including included includes inclusive all in electric electricity utilities',
);
const ON_REQUEST =
  /^(neg(otiable)?|withheld|poa|(price |rent )?(up)?on (request|application)|(please )?(call|ask|inquire|contact)( us| broker| agent)?( for (price|pricing|rent|rates?|details))?)[.!]?$/;

const CHARGE = String.raw`(?:cam|nnn|opex|elec(?:tric(?:ity)?)?|util(?:s|ity|ities)?|tax(?:es)?|ret|water|heat|trash|sprinkler|cleaning|internet|wi-?fi|maintenance|insurance|parking|deposit|fees?|increases?|escalations?)\b`;
/** What is charged besides the rent: '+ $300 CAM', '(plus electric at $3.25 psf)'. */
const EXTRA_CHARGE = new RegExp(
  String.raw`(?<=\d.*)[(,;]? ?(?:\+|(?:[;&]|\band|,(?= )|\() ?(?=\$[\d,.]+k?(?:/\w+)? (?:security )?${CHARGE})|\bplus\b|\bexcl\w*|\bincl\w*).*\b${CHARGE}.*$`,
);
const TERM = String.raw`(?:(?:\d+(?: ?- ?\d+)?|one|two|three|five|six|ten)[ -]?(?:yr|year|mo|month)s?\.?|annual|yearly) (?:lease|term|min(?:imum)?|commitment|free)\b`;
/** How long the lease is: '(1 yr lease)', ', 2 months free'. */
const TERM_REMARK = new RegExp(
  String.raw`(?<=\d.*)(?:[(;]|,(?!\d{3})| -| (?:on|for|with|w/)(?: an?)?) ?(?:min(?:imum|\.)? )?${TERM}[a-z .]*\)?$`,
);
/** '1 yr lease: $4,800', '$4,800 first year'. */
const TERM_BESIDE = new RegExp(
  String.raw`^${TERM} ?[:@-] ?(?=\$)| \(?(?:for |in )?(?:the )?(?:1st|first) (?:year|yr)\)?$`,
);
const ASIDES = [
  '(?:paid|payable|billed) monthly',
  String.raw`(?:was|reduced from|down from) \$?[\d,.]+k?`,
  String.raw`[\d.]+ ?% (?:annual |yearly )?(?:increase|escalation|bump)s?`,
  String.raw`${CHARGE}[a-z ,&]* (?:incl\w*\.?|extra)`,
  '(?:1st|first|one|two) months? free|(?:un)?furnished|as[ -]is',
];
/** What leaves the rent as it is: '(was $4,500)', ', 3% annual increases', '(heat included)'. */
const ASIDE = new RegExp(String.raw`(?<=\d.*)(?:[(;]|,(?!\d{3})| -| with| w/) ?(?:${ASIDES.join('|')})\)?$`);
/** The same rent in another unit: '$54/sf ($4,500/mo)'. */
const RESTATED =
  /(?<=\d.*)(?:\(|\bor |= ?| \/ )(?:approx\.? |~)?\$[\d,.]+k? ?(?:\/|per |a )? ?(?:sf|psf|mo|month|yr|year)\b[^()]*\)?$/;

const unifyUnits = (text: string) => unifySquareFeet(fold(text)).replace(/\bp\.([am])\b\.?/g, 'p$1');
const withoutRemarks = (text: string) =>
  text.length > LONGEST_RENT
    ? text
    : text
        .replace(TERM_BESIDE, '')
        .replace(ASIDE, '')
        .replace(EXTRA_CHARGE, '')
        .replace(TERM_REMARK, '')
        .replace(RESTATED, '')
        .trim();

export const rentUnitIn = remember((text): RentUnit => {
  const words = unifyUnits(splitWords(text)).replace(/[^a-z]+/g, ' ');
  const period = MONTHLY.test(words) ? 'month' : YEARLY.test(words) ? 'year' : null;
  return { perSquareFoot: PER_SQUARE_FOOT.test(words), period };
});

/** What a heading says when the column is what the landlord asks, and so is no tenant's. */
export const isAskingHeading = (heading: string) =>
  /\b(ask|asking|market|mkt|advertised|quoted|target|list|listed|listing)\b/.test(keywords(splitWords(heading)));

export function readRentUnit(text: string): Reading<RentUnit> {
  const unit = rentUnitIn(text);
  if ((unit.perSquareFoot || unit.period) && isRentWording(unifyUnits(text))) return { value: unit };
  return unreadable(text, 'a rent unit (mo, yr, sf/yr or sf/mo), so the rent is left out');
}

/** `stated` is the unit of the rent's column. The cell's own unit wins over it. */
export function readRent(text: string, stated: RentUnit): Reading<QuotedRent> {
  if (/^[1-9]\d*$/.test(text)) return { value: { amount: Number(text), unit: stated } };
  const folded = withoutRemarks(unifyUnits(text));
  if (ON_REQUEST.test(folded)) return { value: null };

  const whole = parseAmount(folded);
  const own = rentUnitIn(whole?.rest ?? folded);
  const isRate = own.perSquareFoot || (stated.perSquareFoot && !own.period);
  const amount = isRate ? parseAmount(folded, true) : whole;
  if (!amount || !isRentWording(amount.rest) || (MONTHLY.test(amount.rest) && YEARLY.test(amount.rest))) {
    return unreadable(text, 'a rent in dollars, such as $4,500 or $54/sf/yr');
  }
  if (amount.low === 0) return { value: null, warning: 'A rent of 0 is taken as unknown' };

  const value = { amount: amount.low, unit: combineUnits(own, stated, amount.low) };
  return amount.isRange ? { value, warning: `${quote(text)} is a range, so its lower end is used` } : { value };
}

function combineUnits(own: RentUnit, stated: RentUnit, amount: number): RentUnit {
  if (own.perSquareFoot) return { ...own, period: own.period ?? (stated.perSquareFoot ? stated.period : null) };
  if (!own.period) return stated;
  // Under 'Rent/SF', '$54/yr' repeats half of the heading, while '$4,500/mo' is the whole rent.
  const repeatsHeading = own.period === (stated.period ?? 'year') && amount <= PLAUSIBLE_RENT_PER_SQ_FT.max;
  return { ...own, perSquareFoot: stated.perSquareFoot && repeatsHeading };
}

function dollars(amount: number) {
  const digits = amount < 10 ? 2 : 0;
  return `$${amount.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits })}`;
}

/** Whole dollars a month. With no period, a rate per square foot is yearly and any other rent is monthly. */
export function toMonthlyRent({ amount, unit }: QuotedRent, squareFeet: number | null): Reading<number> {
  const quantity = unit.perSquareFoot ? squareFeet : 1;
  if (quantity === null) return { value: null, warning: 'The rent is per sq ft, but the size is unknown' };
  const months = (unit.period ?? (unit.perSquareFoot ? 'year' : 'month')) === 'year' ? 12 : 1;
  // Through cents, so that an exact half dollar is not rounded down by binary fractions.
  const value = Math.round(Math.round(amount * quantity * 100) / (months * 100));
  if (value < 1 || value > MAX_MONTHLY_RENT) {
    return {
      value: null,
      warning: `${dollars((amount * quantity) / months)} a month cannot be right, so it is left out`,
    };
  }

  const { min, max } = PLAUSIBLE_RENT_PER_SQ_FT;
  if (squareFeet === null) {
    if (value >= LOWEST_LIKELY_MONTHLY_RENT) return { value };
    return {
      value,
      warning: `${dollars(value)} a month is very low, so it is not shown until someone confirms it. Check the rent and its unit`,
    };
  }
  const rate = (value * 12) / squareFeet;
  if (rate >= min && rate <= max) return { value };
  return {
    value,
    warning: `${dollars(value)} a month is ${dollars(rate)} per sq ft a year, outside $${min}-${max}, so it is not shown until someone confirms it. Check the rent, its unit and the size`,
  };
}
