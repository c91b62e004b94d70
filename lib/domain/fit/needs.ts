import { COSTS, type Cost, type FactKey, type Facts } from '#lib/domain/facts/facts';
import { count } from '#lib/domain/format';
import type { AmenitySlug } from '#lib/domain/listings/amenities';
import type { Filters } from '#lib/domain/listings/filters';
import type { Check } from './checks';

/** Something that a tenant needs. A listing meets it, falls short of it, or does not say. */
export type Need = {
  /** It follows 'Not stated:'. */
  topic: string;
  meets: Check;
  fallsShort?: Check;
  /** What a card says of a space that meets it. */
  met(facts: Facts): string;
  /** And of one that falls short, where that does not drop it. */
  lack?: string;
};

const HIGH_CEILING_FEET = 12;

const is = (fact: FactKey, value: string | number | boolean): Check => ({ fact, is: value });
const reaches = (facts: FactKey[], atLeast: number): Check => ({ any: facts.map((fact) => ({ fact, atLeast })) });

function least(topic: string, facts: FactKey[], figure: number, met: Need['met']): Need {
  const meets = reaches(facts, figure);
  return { topic, meets, fallsShort: { all: [reaches(facts, 0), { not: meets }] }, met };
}

const choice = (topic: string, label: string, meets: Check, fallsShort?: Check, lack?: string): Need => ({
  topic,
  meets,
  fallsShort,
  met: () => label,
  lack,
});

const yes = (fact: FactKey, topic: string, label: string, lack?: string) =>
  choice(topic, label, is(fact, true), is(fact, false), lack);

function ceilingText({ ceilingFeet: low, ceilingMaxFeet: high }: Facts) {
  if (!low) return high ? `Ceilings up to ${high} ft` : 'High ceilings';
  return `${high && high > low ? `${low}–${high}` : low} ft ceilings`;
}

const ceiling = (feet: number) => least('ceiling height', ['ceilingFeet', 'ceilingMaxFeet'], feet, ceilingText);
const included = (cost: Cost) =>
  yes(`cost:${cost}`, `whether the rent includes ${COSTS[cost].toLowerCase()}`, `${COSTS[cost]} included`);

const HIGH = ceiling(HIGH_CEILING_FEET).meets;

export const NEEDS = {
  daylight: choice('daylight', 'Natural light', { amenity: 'natural-light' }),
  height: { ...choice('ceiling height', '', { any: [HIGH, { amenity: 'high-ceilings' }] }), met: ceilingText },
  water: choice(
    'water',
    'Water',
    { any: [is('water', 'in-unit'), is('water', 'yes')] },
    is('water', 'none'),
    'No water',
  ),
  drain: yes('floorDrain', 'a floor drain', 'Floor drain', 'No floor drain'),
  ventilation: yes('ventilation', 'ventilation', 'Ventilation', 'No ventilation'),
  threePhase: choice('three-phase power', 'Three-phase power', is('phase', 3), is('phase', 1), 'Single-phase power'),
  noise: choice('rules on noise', 'Noise allowed', is('noise', 'allowed'), is('noise', 'barred'), 'No noise allowed'),
  // A ground floor has none and lacks nothing.
  freight: choice('a freight elevator', 'Freight elevator', is('freightElevator', true)),
  allHours: yes('allHours', 'hours of access', '24/7 access', 'Limited hours'),
  stepFree: yes('stepFree', 'step-free access', 'Step-free', 'Not step-free'),
  privacy: choice('private or shared', 'Private', is('privacy', 'private'), is('privacy', 'shared'), 'Shared'),
} satisfies Record<string, Need>;

/** The amenities that a stated fact stands in for: '3-phase, 200 amps' in a description is three-phase power. */
export const AMENITY_FACTS: Partial<Record<AmenitySlug, Check>> = {
  'high-ceilings': HIGH,
  '24-7-access': NEEDS.allHours.meets,
  'freight-elevator': NEEDS.freight.meets,
  'slop-sink': NEEDS.water.meets,
  ventilation: NEEDS.ventilation.meets,
  'three-phase-power': NEEDS.threePhase.meets,
  'noise-allowed': NEEDS.noise.meets,
  'kiln-allowed': is('process:kilns', true),
};

export const hasAmenity = (amenity: AmenitySlug): Check => ({
  any: [{ amenity }, AMENITY_FACTS[amenity] ?? []].flat(),
});

/** What a search asks of a listing's facts, apart from its kind of work. */
export function needsOf(filters: Filters): Need[] {
  const { minCeiling, minAmps, minFloorLoad, stepFree, noSublet } = filters;
  return [
    minCeiling && ceiling(minCeiling),
    minAmps && least('amps', ['amps'], minAmps, ({ amps = 0 }) => `${count(amps)} amps`),
    minFloorLoad &&
      least('floor load', ['floorLoad'], minFloorLoad, ({ floorLoad = 0 }) => `${count(floorLoad)} lb/sq ft floor`),
    stepFree && NEEDS.stepFree,
    filters.private && NEEDS.privacy,
    noSublet && choice('whether it is a sublet', 'Not a sublet', is('sublet', false), is('sublet', true)),
    ...(filters.included ?? []).map(included),
  ].flatMap((need) => need || []);
}
