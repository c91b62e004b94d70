import type { Dice } from '#lib/domain/dice';
import type { SpaceType } from '#lib/domain/listings/space';
import type { BuildingStyle } from '#lib/domain/photos/picture-seed';
import type { NeighborhoodSlug } from '#lib/domain/places/neighborhoods';
import type { Building } from './buildings';

/** Invented but plausible asking rents, in dollars per square foot a year. */
export const GOING_RATE: Record<NeighborhoodSlug, number> = {
  astoria: 31,
  'brooklyn-army-terminal': 21,
  'brooklyn-heights': 48,
  'brooklyn-navy-yard': 32,
  bushwick: 34,
  chelsea: 64,
  'clinton-hill': 36,
  'downtown-brooklyn': 46,
  dumbo: 54,
  'east-williamsburg': 32,
  'financial-district': 49,
  flatiron: 72,
  'fort-greene': 42,
  gowanus: 38,
  greenpoint: 41,
  'hudson-yards': 102,
  'long-island-city': 35,
  'lower-east-side': 54,
  'midtown-manhattan': 60,
  'midtown-south': 52,
  nomad: 66,
  'prospect-heights': 39,
  'red-hook': 24,
  ridgewood: 27,
  soho: 80,
  'south-williamsburg': 44,
  'sunset-park': 26,
  tribeca: 73,
  'union-square': 71,
  williamsburg: 55,
};
const TOWER_PREMIUM = 1.18;
const SMALL_STUDIO = { squareFeet: 600, premium: 1.12 };

const SIZES: Record<BuildingStyle, [min: number, max: number]> = {
  warehouse: [550, 3600],
  factory: [650, 6000],
  'cast-iron': [1100, 4500],
  prewar: [700, 6500],
  tower: [3500, 24_000],
};
const STUDIO_SIZES = [180, 850] as const;

const roundTo = (value: number, step: number) => Math.round(value / step) * step;

/** A figure that a landlord would quote. */
export const roundRent = (rent: number) => roundTo(rent, rent < 2000 ? 25 : rent < 20_000 ? 50 : 250);

/** Small spaces outnumber large ones, so sizes are even on a log scale. */
export function chooseSize({ style }: Building, type: SpaceType, roll: Dice) {
  const [min, max] = type === 'creative-space' ? STUDIO_SIZES : SIZES[style];
  const size = min * (max / min) ** roll.between(0, 1);
  return roundTo(size, size < 1000 ? 10 : 50);
}

export function chooseRent({ neighborhood, style }: Building, squareFeet: number, roll: Dice) {
  const premium = style === 'tower' ? TOWER_PREMIUM : squareFeet < SMALL_STUDIO.squareFeet ? SMALL_STUDIO.premium : 1;
  return roundRent((GOING_RATE[neighborhood.slug] * premium * roll.between(0.88, 1.12) * squareFeet) / 12);
}
