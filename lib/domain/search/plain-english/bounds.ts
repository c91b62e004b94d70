import type { Filters } from '#lib/domain/listings/filters';
import type { Amount } from './amounts';

/** From a hybrid team's least to a traditional layout's most (nycofficebrokers.com, December 2026). */
const SQ_FT_PER_PERSON = { min: 75, max: 250 };
/** How far either side of '600 sf' or 'around $3,000' still counts. */
const LEEWAY = 0.25;

type Bounds = { min?: number; max?: number };

const around = (figure: number): Bounds => ({ min: figure * (1 - LEEWAY), max: figure * (1 + LEEWAY) });
const scale = ({ min, max }: Bounds, by: number): Bounds => ({ min: min && min * by, max: max && max * by });

function rentOf(amount: Amount): Bounds {
  // A lone rent is a budget.
  const lone = amount.figure && (amount.roughly ? around(amount.figure) : { max: amount.figure });
  return scale(lone || amount, amount.measure === 'yearly' ? 1 / 12 : 1);
}

const sizeOf = (amount: Amount): Bounds => (amount.figure ? around(amount.figure) : amount);

function roomFor({ figure, min, max }: Amount): Bounds {
  // A space for up to ten people has to hold ten.
  const [fewest, most] = [figure ?? min ?? max, figure ?? max];
  return { min: fewest && fewest * SQ_FT_PER_PERSON.min, max: most && most * SQ_FT_PER_PERSON.max };
}

/** The first lower and the first upper bound, in whole numbers and in order. */
function combine(all: Bounds[]): (number | undefined)[] {
  const [min, max] = (['min', 'max'] as const).map(
    (side) => Math.round(all.find((bounds) => bounds[side])?.[side] ?? 0) || undefined,
  );
  return min && max && min > max ? [max, min] : [min, max];
}

/** A price per square foot has no filter, and is never taken for a monthly rent. A stated size beats a head count. */
export function boundsOf(amounts: Amount[]): Filters {
  // 'At least 500 sf, ideally 800 sf': a stated bound beats one guessed from a lone figure.
  const stated = amounts.toSorted((a, b) => Number(Boolean(a.figure)) - Number(Boolean(b.figure)));
  const measuring = (...measures: Amount['measure'][]) => stated.filter(({ measure }) => measures.includes(measure));
  const sizes = measuring('size').map(sizeOf);
  const [minPrice, maxPrice] = combine(measuring('monthly', 'yearly').map(rentOf));
  const [minSize, maxSize] = combine(sizes.length ? sizes : measuring('people').map(roomFor));
  return { minPrice, maxPrice, minSize, maxSize };
}
