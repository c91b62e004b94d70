import { spaceIdentity } from './identity';
import { statedData, type ListingData } from './listing-data';

/** A sheet that lists the space later fills the gaps, and decides these. The rest of what was typed stays. */
const LEFT_TO_SHEETS = ['address', 'unit', 'floor', 'borough', 'status', 'status_note', 'listing_status', 'origin'];

const isFilled = (value: unknown) => value !== null && value !== 0 && !(Array.isArray(value) && value.length === 0);

/** A space that no sheet brought, as its row in the manual source and the overrides on top. */
export function handMadeListing({ pinned_until, ...data }: ListingData) {
  const { buildingKey, floorKey, spaceKey } = spaceIdentity({ ...data, squareFeet: data.square_feet });
  const edits = Object.entries({ ...data, pinned_until }).filter(
    ([column, value]) => isFilled(value) && !LEFT_TO_SHEETS.includes(column),
  );
  return {
    space: { building_key: buildingKey, floor_key: floorKey, space_key: spaceKey, data: statedData(data) },
    edits: Object.fromEntries(edits),
  };
}
