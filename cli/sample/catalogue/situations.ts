import { dice } from '#lib/domain/dice';
import type { Space } from '#lib/domain/listings/field-lists';
import type { SpaceType, Status } from '#lib/domain/listings/space';
import type { Unit } from './units';

/** Where a space stands in the market today. */
export type Situation = {
  status: Status;
  daysListed: [min: number, max: number];
  featured?: Space['featured'];
  reduced?: boolean;
  pinned?: boolean;
  statusNote?: '60-90 days';
  lacks?: 'photo' | 'rent' | 'size';
};
type Casting = { unit: Unit; situation: Situation };

const available = (min: number, max: number, rest?: Partial<Situation>): Situation => ({
  status: 'available',
  daysListed: [min, max],
  ...rest,
});

/** These lead the default sort. */
const LEADS: [address: string, type: SpaceType, situation: Situation][] = [
  ['135 Plymouth Street', 'loft', available(3, 6, { featured: '1st' })],
  ['110 Greene Street', 'loft', available(9, 13, { featured: '1st' })],
  ['43-01 21st Street', 'loft', available(20, 26, { featured: '1st' })],
  ['27 West 20th Street', 'office', available(30, 45, { featured: true })],
  ['1329 Willoughby Avenue', 'loft', available(15, 25, { featured: true })],
  ['67 West Street', 'loft', available(45, 70, { featured: true, reduced: true })],
  ['530 West 34th Street', 'office', available(30, 60, { featured: true })],
  ['232 3rd Street', 'creative-space', available(1, 1)],
  ['526 West 26th Street', 'loft', available(30, 50)],
  ['481 Van Brunt Street', 'loft', available(15, 40)],
];

const QUOTAS: [count: number, situation: Situation, types?: SpaceType[]][] = [
  [54, { status: 'leased', daysListed: [110, 420] }, ['loft']],
  [14, { status: 'leased', daysListed: [110, 300] }, ['creative-space']],
  [3, { status: 'leased', daysListed: [110, 300], lacks: 'photo' }, ['creative-space']],
  [16, { status: 'leased', daysListed: [110, 420] }, ['office']],
  [14, { status: 'coming-soon', daysListed: [3, 40] }],
  [8, { status: 'coming-soon', daysListed: [3, 25], statusNote: '60-90 days' }],
  [2, { status: 'coming-soon', daysListed: [3, 25], lacks: 'photo' }],
  [15, { status: 'pending', daysListed: [30, 150] }],
  [2, available(20, 90, { featured: true })],
  [2, available(20, 60, { pinned: true })],
  [19, available(35, 200, { reduced: true })],
  [2, available(0, 0)],
  [2, available(1, 1)],
  [8, available(3, 13)],
  [4, available(20, 120, { lacks: 'photo' })],
  [4, available(20, 120, { lacks: 'rent' })],
  [3, available(20, 120, { lacks: 'size' })],
];
const ORDINARY = available(15, 270);

/** Deals out the situations, so that every group of the home page has spaces in it. The leads come first. */
export function castSituations(units: Unit[]): Casting[] {
  const roll = dice(1, 'casting');
  const waiting = new Set(roll.shuffle(units));
  const cast = (situation: Situation, fits: (unit: Unit) => boolean): Casting => {
    const unit = [...waiting].find(fits);
    if (!unit) throw new Error(`The sample buildings have no space left for ${JSON.stringify(situation)}.`);
    waiting.delete(unit);
    return { unit, situation };
  };
  const leads = LEADS.map(([address, type, situation]) =>
    cast(situation, (unit) => unit.building.address === address && unit.type === type),
  );
  // Every building keeps one space on the market, so that no page about a place is empty.
  const kept = [...new Set(units.map((unit) => unit.building))]
    .filter((building) => !leads.some(({ unit }) => unit.building === building))
    .map((building) => cast(ORDINARY, (unit) => unit.building === building));
  const quotas = QUOTAS.flatMap(([length, situation, types]) =>
    Array.from({ length }, () => cast(situation, (unit) => types?.includes(unit.type) ?? true)),
  );
  const rest = [...waiting].map((unit) => ({ unit, situation: ORDINARY }));
  return [...leads, ...roll.shuffle([...kept, ...quotas, ...rest])];
}
