import { dice } from '#lib/domain/dice';
import { AMENITIES, type AmenitySlug } from '#lib/domain/listings/amenities';
import type { SpaceType } from '#lib/domain/listings/space';
import type { BuildingStyle } from '#lib/domain/photos/picture-seed';
import type { Unit } from './units';

type Odds = Partial<Record<AmenitySlug, number>>;

const INDUSTRIAL: Odds = {
  '24-7-access': 0.9,
  'freight-elevator': 0.8,
  'loading-dock': 0.5,
  'bike-storage': 0.4,
  'roof-deck': 0.2,
};
const OF_BUILDING: Record<BuildingStyle, Odds> = {
  warehouse: INDUSTRIAL,
  factory: { ...INDUSTRIAL, 'freight-elevator': 1, 'loading-dock': 0.8 },
  'cast-iron': { '24-7-access': 0.9, 'freight-elevator': 0.5, 'roof-deck': 0.3 },
  prewar: { '24-7-access': 0.8, 'attended-lobby': 0.8, 'freight-elevator': 0.4, 'bike-storage': 0.3 },
  tower: {
    '24-7-access': 1,
    'attended-lobby': 1,
    'air-conditioning': 1,
    'bike-storage': 0.8,
    showers: 0.7,
    'roof-deck': 0.5,
  },
};
const OF_SPACE: Record<SpaceType, Odds> = {
  loft: { 'natural-light': 0.9, 'high-ceilings': 0.85, kitchen: 0.35, 'air-conditioning': 0.4 },
  'creative-space': { 'natural-light': 0.75, 'high-ceilings': 0.6, 'air-conditioning': 0.25 },
  office: { 'natural-light': 0.7, 'air-conditioning': 0.95, kitchen: 0.75, 'conference-room': 0.75, furnished: 0.35 },
};
const FOR_MAKERS: Odds = {
  'slop-sink': 0.7,
  ventilation: 0.4,
  'three-phase-power': 0.35,
  'noise-allowed': 0.3,
  'kiln-allowed': 0.5,
};

function draw(odds: Odds, seed: number, topic: string) {
  const roll = dice(seed, topic);
  return AMENITIES.map(({ slug }) => slug).filter((slug) => roll.chance(odds[slug] ?? 0));
}

export function amenitiesOf({ building, type, seed }: Unit) {
  const isWorkshop = type !== 'office' && ['warehouse', 'factory'].includes(building.style);
  const slugs = new Set([
    ...draw(OF_BUILDING[building.style], building.number, 'building amenities'),
    ...draw(OF_SPACE[type], seed, 'space amenities'),
    ...(isWorkshop ? draw(FOR_MAKERS, seed, 'workshop amenities') : []),
  ]);
  if (!slugs.has('ventilation')) slugs.delete('kiln-allowed');
  return AMENITIES.filter(({ slug }) => slugs.has(slug));
}
