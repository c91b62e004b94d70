import { readTextFacts } from '#lib/domain/facts/read-text';
import { idKey, preferenceRank, spaceIdentity } from '#lib/domain/listings/identity';
import { listingData, statedData } from '#lib/domain/listings/listing-data';
import type { SheetListing } from '#lib/domain/listings/rows/read-listing-row';

export const BATCH_SIZE = 1000;

/** A row of import_rows. `keyPrefix` keeps sample spaces from ever matching real ones. */
export function stagedRow(space: SheetListing, index: number, keyPrefix = '') {
  const { buildingKey, floorKey, spaceKey } = spaceIdentity(space);
  return {
    position: index + 1,
    sheet_row: space.row,
    sheet_tab: space.tab,
    row_key: idKey(space) ?? keyPrefix + spaceKey,
    building_key: keyPrefix + buildingKey,
    floor_key: floorKey,
    space_key: keyPrefix + spaceKey,
    preference: preferenceRank(space),
    data: statedData(listingData(space)),
    text_facts: space.description || space.amenities.length > 0 ? readTextFacts(space) : undefined,
  };
}

export type StagedRow = ReturnType<typeof stagedRow>;
