import { MAX_RATE, type Filters } from '#lib/domain/listings/filters';
import type { Amount } from './amounts';
import { numberOf, SMALL_NUMBER } from './numbers';
import type { Sentence } from './sentence';

/** From a hybrid team's least to a traditional layout's most (nycofficebrokers.com, December 2026). */
const SQ_FT_PER_PERSON = { min: 75, max: 250 };
/** How far from '600 sf' or 'around $3,000' still counts. */
const LEEWAY = 0.25;

type Bounds = { min?: number; max?: number };

const around = (figure: number): Bounds => ({ min: figure * (1 - LEEWAY), max: figure * (1 + LEEWAY) });
const scale = ({ min, max }: Bounds, by: number): Bounds => ({ min: min && min * by, max: max && max * by });

function rentOf(amount: Amount): Bounds {
  // A lone rent is a budget, and nobody minds paying less.
  const lone = amount.figure && { max: amount.roughly ? around(amount.figure).max : amount.figure };
  return scale(lone || amount, amount.measure === 'yearly' ? 1 / 12 : 1);
}

const sizeOf = (amount: Amount): Bounds => (amount.figure ? around(amount.figure) : amount);

function roomFor({ figure, min, max }: Amount): Bounds {
  // A space for up to ten people has to hold ten.
  const [fewest, most] = [figure ?? min ?? max, figure ?? max];
  return { min: fewest && fewest * SQ_FT_PER_PERSON.min, max: most && most * SQ_FT_PER_PERSON.max };
}

/** The first lower and the first upper bound, in order, and in whole numbers unless `parts` says cents. */
function combine(all: Bounds[], parts = 1): (number | undefined)[] {
  const [min, max] = (['min', 'max'] as const).map(
    (side) => Math.round((all.find((bounds) => bounds[side])?.[side] ?? 0) * parts) / parts || undefined,
  );
  return min && max && min > max ? [max, min] : [min, max];
}

const SHARERS = new RegExp(
  String.raw`\b(?<count>${SMALL_NUMBER}) (?:\p{L}+ )?(?:\p{L}{2,}(?:ists|ers|ors)|friends|mates|architects|ways)\b|\b(?:me|myself) and (?:a|an|my|one) |\b(?:my|a) (?:\p{L}+ ){1,2}and (?:i|me)\b`,
  'iu',
);

/** '$600 each' is a rent once the sentence says how many share it. */
function sharedRents(sentence: Sentence, shares: Amount[], [team]: Amount[]): Bounds[] {
  if (shares.length === 0) return [];
  const sharers = SHARERS.exec(sentence.text);
  const people = team?.figure ?? team?.max ?? (sharers && numberOf(sharers.groups?.count ?? '2'));
  if (!people) sentence.notes.push('A price for each person needs the number of people, so it was left out.');
  return people ? shares.map((share) => scale(rentOf(share), people)) : [];
}

const LARGEST_BOUND = 1_000_000_000;
const within = (most: number) => (bounds: Bounds) => Math.max(bounds.min ?? 0, bounds.max ?? 0) <= most;

/** A stated size beats a head count. */
export function boundsOf(sentence: Sentence, amounts: Amount[]): Filters {
  // 'At least 500 sf, ideally 800 sf': a stated bound beats one guessed from a lone figure.
  const rank = ({ isFinal, figure }: Amount) => (isFinal ? 0 : 2) + (figure ? 1 : 0);
  const stated = amounts.toSorted((a, b) => rank(a) - rank(b));
  const measuring = (...measures: Amount['measure'][]) => stated.filter(({ measure }) => measures.includes(measure));
  const [sizes, people] = [measuring('size').map(sizeOf), measuring('people')];
  const rents = [...measuring('monthly', 'yearly').map(rentOf), ...sharedRents(sentence, measuring('each'), people)];
  const [minPrice, maxPrice] = combine(rents.filter(within(LARGEST_BOUND)));
  const [minRate, maxRate] = combine(measuring('rate').map(rentOf).filter(within(MAX_RATE)), 100);
  // 'Three of us, $500 each' counts those who pay, and says little of the size.
  const seated = measuring('each').length > 0 && /\bof us\b/i.test(sentence.text) ? [] : people;
  const [minSize, maxSize] = combine((sizes.length ? sizes : seated.map(roomFor)).filter(within(LARGEST_BOUND)));
  return { minPrice, maxPrice, minRate, maxRate, minSize, maxSize };
}
