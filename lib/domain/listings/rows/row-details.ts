import { readDistance, readLines, readStop, readStops, readWalkingMinutes } from '#lib/domain/listings/cells/transit';
import type { ListingField } from '#lib/domain/listings/field-lists';
import type { Ferry, Subway } from '#lib/domain/listings/shapes';
import { readName } from '#lib/domain/sheets/cells/text';
import type { ListingRecord } from './listing-columns';

function readRequiredStop(record: ListingRecord, field: ListingField, details: ListingField[]) {
  const orphan = record.has(field) ? undefined : details.find((detail) => record.has(detail));
  if (orphan) record.warn(orphan, `This is left out, because the row has no ${field}`);
  return record.read(field, readStop);
}

export function readSubway(record: ListingRecord): Subway | null {
  const stop = readRequiredStop(record, 'subwayStation', ['subwayLines', 'subwayWalkingMinutes', 'subwayDistance']);
  return (
    stop && {
      station: stop.station,
      lines: record.read('subwayLines', readLines) ?? stop.lines,
      walkingMinutes: record.read('subwayWalkingMinutes', readWalkingMinutes) ?? stop.walkingMinutes,
      distance: record.read('subwayDistance', readDistance) ?? stop.distance,
      alternativeStations: record.read('subwayAlternativeStations', readStops) ?? [],
    }
  );
}

export function readFerry(record: ListingRecord): Ferry | null {
  const stop = readRequiredStop(record, 'ferryDock', ['ferryRoute', 'ferryWalkingMinutes', 'ferryDistance']);
  return (
    stop && {
      route: record.read('ferryRoute', readName),
      dock: stop.station,
      walkingMinutes: record.read('ferryWalkingMinutes', readWalkingMinutes) ?? stop.walkingMinutes,
      distance: record.read('ferryDistance', readDistance) ?? stop.distance,
    }
  );
}
