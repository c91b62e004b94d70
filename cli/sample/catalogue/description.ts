import { dice, type Dice } from '#lib/domain/dice';
import type { AmenitySlug } from '#lib/domain/listings/amenities';
import type { Subway } from '#lib/domain/listings/shapes';
import type { SpaceType } from '#lib/domain/listings/space';
import type { BuildingStyle } from '#lib/domain/photos/picture-seed';
import type { Unit } from './units';

const SPACES: Record<SpaceType, string[]> = {
  loft: ['An open loft', 'A raw, flexible loft', 'A working loft', 'An open-plan loft'],
  'creative-space': ['A private studio', 'A self-contained studio', 'A work studio', 'A studio with its own door'],
  office: ['An open-plan office', 'A built-out suite', 'A move-in-ready office', 'A freshly painted suite'],
};
const BUILDINGS: Record<BuildingStyle, string[]> = {
  warehouse: ['a brick warehouse', 'a timber-framed warehouse', 'a converted brick storehouse'],
  factory: ['a former factory', 'a concrete daylight factory', 'a steel-windowed factory building'],
  'cast-iron': ['a cast-iron building', 'an iron-fronted store-and-loft building'],
  prewar: ['a prewar building', 'a prewar masonry building', 'a restored prewar building'],
  tower: ['a glass tower', 'a modern office tower'],
};
const INSIDE: Partial<Record<AmenitySlug, string>> = {
  'natural-light': 'daylight for most of the day',
  'high-ceilings': 'high ceilings',
  'slop-sink': 'a slop sink',
  'three-phase-power': 'three-phase power',
  'kiln-allowed': 'venting for a kiln',
  kitchen: 'a kitchen',
  'conference-room': 'a conference room',
  'air-conditioning': 'air conditioning',
};
const SHARED: Partial<Record<AmenitySlug, string>> = {
  'freight-elevator': 'a freight elevator',
  'loading-dock': 'a loading dock',
  'attended-lobby': 'an attended lobby',
  'roof-deck': 'a roof deck',
  'bike-storage': 'a bike room',
};
const USES: Record<SpaceType, string[]> = {
  loft: ['a design studio', 'a photographer', 'a small label or showroom', 'an architecture practice'],
  'creative-space': ['a painter', 'a printmaker', 'a jeweler', 'an illustrator', 'a textile designer'],
  office: ['a growing team', 'an agency', 'a nonprofit', 'a professional firm'],
};

const LIST = new Intl.ListFormat('en-US');
const ORDINALS = new Intl.PluralRules('en-US', { type: 'ordinal' });
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

function floorName({ floor, building }: Unit) {
  if (floor === 1) return 'ground';
  return floor === building.storeys ? 'top' : `${floor}${SUFFIXES[ORDINALS.select(floor)] ?? 'th'}`;
}

function aboutTheTrain({ station, lines, walkingMinutes }: Subway, roll: Dice) {
  const walk = walkingMinutes === 1 ? 'a minute' : `${walkingMinutes} minutes`;
  const trains = `${LIST.format(lines)} ${lines.length > 1 ? 'trains stop' : 'train stops'}`;
  return roll.pick([
    `The ${trains} at ${station}, ${walk} away on foot.`,
    `The walk to the ${station} station takes about ${walk}.`,
  ]);
}

export function describe(unit: Unit, amenities: AmenitySlug[], subway: Subway | null) {
  const roll = dice(unit.seed, 'description');
  const some = (phrases: typeof INSIDE, count: number) =>
    LIST.format(roll.shuffle(amenities.flatMap((slug) => phrases[slug] ?? [])).slice(0, count));
  const [inside, shared, use] = [some(INSIDE, 3), some(SHARED, 2), roll.pick(USES[unit.type])];
  const place = `on the ${floorName(unit)} floor of ${roll.pick(BUILDINGS[unit.building.style])}`;
  const fit = inside
    ? roll.pick([`It has ${inside}.`, `With ${inside}, it would suit ${use}.`, `The space comes with ${inside}.`])
    : `It would suit ${use}.`;
  const closings = [
    shared && `Tenants share ${shared}.`,
    shared && `The building has ${shared}.`,
    subway && aboutTheTrain(subway, roll),
  ];
  return [`${roll.pick(SPACES[unit.type])} ${place}.`, fit, roll.pick(closings)].filter(Boolean).join(' ');
}
