import { buildingKeyOf } from '#lib/domain/buildings/building-key';
import { addDays } from '#lib/domain/calendar';
import { dice } from '#lib/domain/dice';
import type { BuildingStyle } from '#lib/domain/photos/picture-seed';
import { workTypeOf } from '#lib/domain/records/work-types';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { judgeLots } from '#lib/server/zoning/judge-lots';
import { BUILDINGS, type Building } from './catalogue/buildings';

const STYLES: Record<BuildingStyle, { years: [number, number]; buildingClass: string; zones: string[] }> = {
  'cast-iron': { years: [1865, 1895], buildingClass: 'L9', zones: ['M1-5B', 'C6-2A'] },
  factory: { years: [1900, 1931], buildingClass: 'F1', zones: ['M1-2', 'M1-4/R8A', 'M3-1'] },
  warehouse: { years: [1890, 1945], buildingClass: 'E1', zones: ['M1-1', 'M1-2', 'M2-1'] },
  prewar: { years: [1905, 1930], buildingClass: 'O6', zones: ['C6-4M', 'M1-6', 'C5-2'] },
  tower: { years: [1958, 2018], buildingClass: 'O4', zones: ['C5-3', 'C6-4'] },
};

const JOBS: [work: string, description: string, cost: number][] = [
  ['General Construction', 'Interior renovation of offices: new partitions, doors and finishes.', 140_000],
  ['General Construction', 'Divide one floor into studios. No change in use, egress or occupancy.', 90_000],
  ['General Construction', 'Repoint brick and replace lintels on the street facade.', 210_000],
  ['Plumbing', 'Replace fixtures and piping in the common restrooms.', 24_000],
  ['Plumbing', 'Add a pantry sink and a slop sink.', 9000],
  ['Mechanical Systems', 'Install heat pumps and ductwork.', 75_000],
  ['Sprinklers', 'Move sprinkler heads to suit new partitions.', 12_000],
  ['Sidewalk Shed', 'Put up a sidewalk shed for facade repairs.', 18_000],
  ['Structural', 'Strengthen the roof framing for new equipment.', 48_000],
  ['Sign', 'Hang a wall sign at the entrance.', 3500],
];
const SPAN_DAYS = 730;
const WATERFRONT = ['dumbo', 'red-hook', 'gowanus', 'greenpoint', 'long-island-city'];

const sampleKey = ({ address, neighborhood }: Building) => `sample:${buildingKeyOf(address, neighborhood.borough)}`;

function sampleLot(building: Building) {
  const roll = dice(building.number, 'lot');
  const { years, buildingClass, zones } = STYLES[building.style];
  const lotArea = roll.whole(building.style === 'tower' ? 200 : 90, 320) * 100;
  const yearBuilt = roll.whole(...years);
  const zoning = roll.pick(zones);
  const isInFloodZone = WATERFRONT.includes(building.neighborhood.slug ?? '') && roll.chance(0.6);
  return {
    bbl: `sample:${building.number}`,
    address_key: sampleKey(building),
    address: building.address,
    year_built: yearBuilt,
    floors: building.storeys,
    lot_area: lotArea,
    building_area: Math.round(lotArea * building.storeys * 0.0085) * 100,
    building_class: buildingClass,
    zoning,
    zoning_districts: [zoning],
    overlays: [],
    special_districts: zoning.includes('/') ? ['MX-2'] : [],
    is_split: false,
    is_landmark: building.style === 'cast-iron' && roll.chance(0.5),
    in_flood_zone_2007: isInFloodZone,
    in_flood_zone_2015: isInFloodZone,
    version: 'sample',
    is_sample: true,
  };
}

function samplePermits(building: Building, today: string) {
  const roll = dice(building.number, 'permits');
  return Array.from({ length: roll.whole(1, 9) }, (_, index) => {
    const [work, description, cost] = roll.pick(JOBS);
    const issued = addDays(today, -roll.whole(1, SPAN_DAYS));
    return {
      id: `sample:${building.number}-${index}`,
      dataset: 'dob-now',
      job_number: `SAMPLE-${building.number * 10 + index + 1}`,
      address: building.address,
      address_key: sampleKey(building),
      borough: building.neighborhood.borough,
      postal_code: building.postalCode,
      neighborhood_slug: building.neighborhood.slug,
      work_type: workTypeOf(work),
      work,
      description,
      estimated_cost: Math.round((cost * roll.between(0.5, 1.8)) / 500) * 500,
      is_renewal: roll.chance(0.15),
      issued_on: issued,
      expires_on: addDays(issued, 365),
      is_sample: true,
    };
  });
}

/** Made-up permits and lots for the sample buildings, which must be there first. */
export async function loadSampleRecords(today: string) {
  const permits = BUILDINGS.flatMap((building) => samplePermits(building, today));
  await resultOf(serviceClient().rpc('store_permits', { batch: permits }));
  await resultOf(serviceClient().rpc('store_lots', { batch: BUILDINGS.map(sampleLot) }));
  await judgeLots();
}
