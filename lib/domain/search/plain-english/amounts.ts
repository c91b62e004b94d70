import { endsMonthly, isMetric, measureOfUnit, RANGE, SIDES, SINGLE, type Measure } from './amount-grammar';
import { negationOf, noteRefusal } from './negation';
import { numberOf } from './numbers';
import { isOtherFigure } from './other-figures';
import type { Found, Sentence } from './sentence';

export const LARGEST_TEAM = 300;

/** A quantity as typed. A lone figure has neither bound, and a final one outranks others of its measure. */
export type Amount = {
  measure: Measure;
  min?: number;
  max?: number;
  figure?: number;
  roughly?: boolean;
  isFinal?: boolean;
};

/** Beyond this a figure is a slip, and would overflow the database's integers. */
const LARGEST_FIGURE = 10_000_000;
/** No space rents for less a month, so fewer dollars with no unit are a rate per square foot. */
const LOWEST_MONTHLY_RENT = 150;
const SMALLEST_SIZE = 50;
const SQ_FT_PER_SQ_M = 10.764;

function readFigure({ groups }: Found, name: 'a' | 'b') {
  const [typed = '', typedUnit = ''] = [groups[name], groups[`${name}Unit`]];
  const inThousands = Boolean(groups[`${name}Thousands`]);
  const isMoney = Boolean(groups[`${name}Dollar`] ?? groups[`${name}Money`]);
  const [, width, depth] = SIDES.exec(typed) ?? [];
  // A broker's '$60s' runs to $69.
  const restOfDecade = groups[`${name}Decade`] ? 9 : 0;
  const unit = width ? 'size' : typedUnit ? measureOfUnit(typedUnit) : null;
  return {
    value: width ? Number(width) * Number(depth) : numberOf(typed) * (inThousands ? 1000 : 1) + restOfDecade,
    inThousands,
    isMoney,
    // '$45 sf' is a rate, and '$500 desk' a price for each.
    unit: isMoney && unit === 'size' ? 'rate' : isMoney && unit === 'people' ? 'each' : unit,
    /** What makes it square feet, or a rate for a year. */
    factor: isMetric(typedUnit) ? SQ_FT_PER_SQ_M : unit === 'rate' && endsMonthly(typedUnit) ? 12 : 1,
  };
}
type Figure = ReturnType<typeof readFigure>;

/** In 'from 8,000 sf in Midtown to 4,000', one unit serves both figures. */
const FROM_A_SIZE = /sizing from [\d,.]+k? ?(?:r?sf|sq)[^\d,;]{1,40}to $/i;

/** What a figure measures. Null for one that could be a house number, a floor or a year. */
function measureOf(sentence: Sentence, found: Found, { value, unit, isMoney, inThousands }: Figure): Measure | null {
  const { label = '', atMost = '', atLeast = '', roughly, orLess, orMore, link } = found.groups;
  const isRent = value >= LOWEST_MONTHLY_RENT;
  if (!value || value > LARGEST_FIGURE) return null;
  // '2 months free' is no rent.
  if (unit) return ['monthly', 'yearly', 'each'].includes(unit) && !isMoney && !isRent ? null : unit;
  if (isMoney) return isRent ? 'monthly' : 'rate';
  if (/size|smaller|bigger|larger/i.test(label + atMost + atLeast)) return 'size';
  if (value >= SMALLEST_SIZE && FROM_A_SIZE.test(sentence.before(found))) return 'size';
  if (inThousands) return 'monthly';
  if (/(?<!budget|price|rent|range|size) of|count|seat|fit/i.test(label))
    return value <= LARGEST_TEAM ? 'people' : null;

  const endsPhrase =
    /^(?:$|[,.;!?]| (?:in|near|with|and|at|under|around|for|looking|now|(?:some|any)where|along|by|from|starting|close|off|on|within|that|please|ideally|preferably)\b| [$\u0001])/i.test(
      sentence.open.slice(found.end),
    );
  if (/^for one$/i.test(found.text) && /^ (?:with|that)\b/i.test(sentence.after(found))) return null;
  if (/for$|^we/i.test(label) && value <= LARGEST_TEAM) return endsPhrase || link ? 'people' : null;
  if (!isRent || /^ (?:years?|days?|min|amps?|lbs|volts?|feet|ft)/i.test(sentence.open.slice(found.end))) return null;
  if (
    /^ (?:is (?:\w+ ){0,4}(?:budget|expensive|much|price|limit|max|ceiling|cap)|realistic|doable|enough)/i.test(
      sentence.after(found),
    )
  )
    return 'monthly';
  if (atMost || orLess || /budget|price|rent|pay|spend|afford|^c(?:an|ould)/i.test(label)) return 'monthly';
  // Tenants set a floor on size far more often than on rent, but 'no more than' is a cap.
  if (atLeast || orMore) return negationOf(sentence, found) ? 'monthly' : 'size';
  const isSum = /^ (?:total|all[ -]in|to spend)\b/i.test(sentence.after(found));
  // 'Studio ridgewood 800' has no other figure that could be the rent.
  const isOnlySum = value >= 500 && value < 10_000 && endsPhrase && found.start > 0 && !/\$|\dk\b/i.test(sentence.text);
  return (isSum || isOnlySum || ((label || roughly || link) && endsPhrase)) && value % 50 === 0 ? 'monthly' : null;
}

function readRange(sentence: Sentence, found: Found): Amount | null {
  const [a, b] = [readFigure(found, 'a'), readFigure(found, 'b')];
  if (found.groups.link?.trim().toLowerCase() === 'and' && !found.groups.between) return null;
  // '600 sf - $2,500' and '$2,500 - 600 sf' are two amounts each.
  if (a.unit && (b.unit ? a.unit !== b.unit : b.isMoney && a.unit !== 'monthly')) return null;
  if (a.isMoney && (b.unit === 'size' || b.unit === 'people') && a.value >= LOWEST_MONTHLY_RENT) return null;

  const isMoney = a.isMoney || b.isMoney;
  const unit = b.unit ?? a.unit;
  const measure = measureOf(sentence, found, { ...b, isMoney, unit: isMoney && unit === 'size' ? 'rate' : unit });
  // In '3-5k' the k serves both figures, and in '800-2k' it does not.
  const low = b.inThousands && !a.inThousands && a.value * 1000 <= b.value ? a.value * 1000 : a.value;
  const isCount = ['people', 'rate', 'other-rate'].includes(measure ?? '') || b.factor > 1;
  if (!measure || low > LARGEST_FIGURE || (!isCount && low > 0 && low < SMALLEST_SIZE)) return null;
  // '11201 - 600 sf' is a ZIP code and a size.
  if (low > b.value && !found.groups.between && !a.isMoney && !a.inThousands) return null;
  return { measure, min: Math.min(low, b.value) * b.factor, max: Math.max(low, b.value) * b.factor };
}

function readSingle(sentence: Sentence, found: Found): Amount | null {
  const { atMost, atLeast, roughly, orLess, orMore, orSo, aIsh, aPlus, lastPlus } = found.groups;
  const typed = readFigure(found, 'a');
  const measure = measureOf(sentence, found, typed);
  if (!measure) return null;
  const value = typed.value * typed.factor;
  if (atMost || (orLess && !atLeast)) return { measure, max: value };
  if (atLeast || orMore || aPlus || lastPlus) return { measure, min: value };
  return { measure, figure: value, roughly: Boolean(roughly ?? orSo ?? aIsh) };
}

/** 'Could stretch to $1,300' is the real cap, and 'room for 10' the real head count. */
const IS_FINAL =
  /\b(?:(?:stretch|go|push)(?: it)?(?: up)? to|(?:could|can) (?:do|pay)|(?<=\d,? )(?:maybe|possibly|or)(?= \$)|only|(?:office|space|room|studio) for) [^,;]{1,24}$/i;

/** 'We can each pay $450' and 'budget per person: $450' say before the figure that it is one share. */
const IS_A_SHARE =
  /\b(?:each(?! month| year)(?: \p{L}+){0,3} (?:pay|spend|afford|do|put in|chip in|contribut)\p{L}*|(?:budget|rent) (?:per (?:person|head|desk)|each)(?: is|:)?) [^\d,;.]{0,16}\d/iu;
const isShare = (sentence: Sentence, found: Found) =>
  IS_A_SHARE.test(sentence.before(found).replace(/^.*\d/, '') + found.text);

/** Takes every rent, size and head count out of the sentence. */
export function takeAmounts(sentence: Sentence): Amount[] {
  const readers = [
    [RANGE, readRange],
    [SINGLE, readSingle],
  ] as const;
  const amounts = readers.flatMap(([expression, read]) =>
    sentence.find(expression).flatMap((found): (Amount & Found)[] => {
      const amount = read(sentence, found);
      if (!amount) return [];
      if (amount.measure === 'monthly' && isShare(sentence, found)) amount.measure = 'each';
      if (isOtherFigure(sentence, found, amount.measure)) {
        sentence.setAside({ start: found.start + (/^room /i.test(found.text) ? 'room '.length : 0), end: found.end });
        return [];
      }
      const negation = negationOf(sentence, found);
      sentence.take(negation ?? found);
      if (amount.measure === 'other-rate')
        sentence.notes.push(`Spaces are rented by the month, so "${found.text}" was left out.`);
      if (!negation)
        return [
          {
            ...found,
            ...amount,
            isFinal:
              !/^,? (?:maybe|possibly|or) \$/i.test(sentence.after(found)) &&
              IS_FINAL.test(sentence.before(found).slice(-24) + found.text),
          },
        ];
      // 'No more than 3k' turns its one bound around.
      const hasOneBound = (amount.min === undefined) !== (amount.max === undefined);
      if (!hasOneBound && amount.measure !== 'other-rate') noteRefusal(sentence, negation);
      return hasOneBound ? [{ ...found, measure: amount.measure, min: amount.max, max: amount.min }] : [];
    }),
  );
  return amounts.filter((amount) => {
    const rivals = amounts.filter(({ measure }) => measure === amount.measure);
    const givesWay = sentence.givesWay(amount, rivals) && amount.measure !== 'people';
    if (givesWay) sentence.setAside(amount);
    return !givesWay;
  });
}
