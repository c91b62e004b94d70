import { remember } from '#lib/domain/remember';
import { onlyWords, parseAmount, unifySquareFeet } from './amount';
import { quote, unreadable, type Reading } from './reading';
import { fold } from './text';

const MAX_SQUARE_FEET = 10_000_000;
export const SMALLEST_LIKELY_SQUARE_FEET = 20;
const SQUARE_FEET_PER_METER = 10.7639;
const SQUARE_METERS = /(?<![a-z])(?:m\^?2|sq(?:uare)?[ ._]*m(?:et(?:er|re)s?)?)(?![a-z\d])/g;
const DIMENSIONS = /^(\d{1,3}(?:\.\d+)?) ?(?:['’]|ft\.?|feet)? ?[x×] ?(\d{1,3}(?:\.\d+)?) ?(?:['’]|ft\.?|feet)?$/;
const isSizeWording = onlyWords('sf sqm sq ft feet rentable usable gross net total');

const unifyUnits = (text: string) => unifySquareFeet(fold(text)).replace(SQUARE_METERS, ' sqm ');
const isMetricHeading = remember((heading) => unifyUnits(heading).includes('sqm'));

/** Whole square feet. Square meters are converted when the cell or its heading names them. */
export function readSize(text: string, heading = ''): Reading<number> {
  if (/^[1-9]\d{2,5}$/.test(text) && !isMetricHeading(heading)) return { value: Number(text) };
  const folded = unifyUnits(text);
  const [, width, depth] = DIMENSIONS.exec(folded) ?? [];
  const amount = width ? { low: Number(width) * Number(depth), isRange: false, rest: '' } : parseAmount(folded);
  if (!amount || folded.includes('$') || !isSizeWording(amount.rest)) {
    return unreadable(text, 'a size in square feet, such as 1,200');
  }

  const isMetric = amount.rest.includes('sqm') || (!amount.rest.includes('sf') && isMetricHeading(heading));
  const value = Math.round(amount.low * (isMetric ? SQUARE_FEET_PER_METER : 1));
  if (value < 1 || value > MAX_SQUARE_FEET) return unreadable(text, 'a possible size');
  if (amount.isRange) return { value, warning: `${quote(text)} is a range, so its lower end is used` };
  return value < SMALLEST_LIKELY_SQUARE_FEET ? { value, warning: `${value} sq ft is very small. Check it` } : { value };
}
