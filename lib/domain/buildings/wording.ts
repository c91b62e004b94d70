import { count, dollars, plural } from '#lib/domain/format';
import { placeOf } from '#lib/domain/listings/wording';
import type { Lot } from '#lib/domain/records/read-lots';
import type { Building } from './building';

const spanText = ([low, high]: Building['rents'], format: (value: number) => string) =>
  low === null || high === null ? null : [...new Set([low, high])].map(format).join('–');

export const rentsText = ({ rents }: Building) => spanText(rents, dollars)?.concat('/mo') ?? null;
export const sizesText = ({ sizes }: Building) => spanText(sizes, count)?.concat(' sq ft') ?? null;

export const availabilityText = ({ availableCount }: Building) =>
  availableCount > 0 ? `${plural(availableCount, 'space')} available` : 'No space available now';

/** From the known facts alone. The year and floors of a lot with several buildings may be another one's. */
export function buildingSummary(building: Building, lot: Lot | null) {
  const { floors, year_built: year } = { ...((lot?.building_count ?? 1) <= 1 && lot), ...building.facts };
  const kind = floors ? `${Math.ceil(floors)}-floor building` : 'building';
  const built = year ? `, built in ${year},` : '';
  const offer = [availabilityText(building), sizesText(building), rentsText(building)].filter(Boolean).join(', ');
  return [
    `This ${building.isSample ? 'sample ' : ''}${kind} in ${placeOf(building)}${built} has`,
    building.availableCount > 0 ? `${offer}.` : 'no space available now.',
    building.subway && !building.isApproximate && `Near ${building.subway.station}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
