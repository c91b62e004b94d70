import type { ListingToEdit } from './admin-shapes';
import type { PartName } from './field-lists';
import { wholeData, type ListingData } from './listing-data';
import { ADMIN_ONLY_PARTS, LISTING_PARTS, PART_NAMES } from './listing-parts';

export const LISTINGS_PATH = '/admin/listing-management';
export const DUPLICATES_PATH = `${LISTINGS_PATH}/duplicates`;
export const HELD_RENTS_PATH = `${LISTINGS_PATH}/rents`;
export const editListingPath = (id: string) => `${LISTINGS_PATH}/${id}`;

export const PUBLICATIONS = { published: 'Listed', withdrawn: 'Withdrawn', deleted: 'Deleted', merged: 'Merged' };
export type Publication = keyof typeof PUBLICATIONS;

/** What an edited rent can be. The first is the default, since it can never announce a false price drop. */
export const RENT_CHANGES = {
  correction: 'A correction: the old figure leaves the price history',
  price: 'A new price: it shows in the history, and a drop alerts subscribers',
};

type Layers = Pick<ListingToEdit, 'stated' | 'overrides' | 'pinnedUntil'>;

/** The source's values under the overrides, leaving out those of the `released` parts. */
export function currentData({ stated, overrides, pinnedUntil }: Layers, released: PartName[] = []): ListingData {
  const freed: string[] = released.flatMap((name) => LISTING_PARTS[name].columns);
  const edits = Object.entries(overrides).filter(([column]) => !freed.includes(column));
  return {
    ...wholeData(stated),
    ...Object.fromEntries(edits.map(([column, edit]) => [column, edit?.value])),
    pinned_until: pinnedUntil,
  };
}

export const editOf = ({ overrides }: Pick<ListingToEdit, 'overrides'>, name: PartName) =>
  LISTING_PARTS[name].columns.map((column) => overrides[column]).find(Boolean);

/** The parts in which an edit stands in for the sheet. */
export const overriddenParts = (listing: ListingToEdit) =>
  listing.sheet ? PART_NAMES.filter((name) => !ADMIN_ONLY_PARTS.includes(name) && editOf(listing, name)) : [];
