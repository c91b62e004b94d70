import type { ListingInput } from './field-lists';

/** What tenants filter or sort by, by the input that gives it. `private.lacks` says which of these a listing leaves out. */
export const LACKS = {
  rent: 'Rent',
  size: 'Size',
  neighborhood: 'Neighborhood',
  images: 'Photos',
  availableDate: 'Move-in date',
  leaseTerm: 'Lease term',
  amenities: 'Amenities',
  petFriendly: 'Pets',
} satisfies Partial<Record<ListingInput, string>>;

/** The id of an input's place in the listing form. */
export const inputAnchor = (input: ListingInput) => `field-${input}`;
