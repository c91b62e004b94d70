import type { ListingField } from '#lib/domain/listings/rows/listing-columns';

/** Every field that a column can be read as, in the operator's words. */
export const FIELD_GROUPS = {
  Where: {
    address: 'Street address',
    unit: 'Suite (with its floor)',
    floor: 'Floor',
    neighborhood: 'Neighborhood',
    borough: 'Borough',
    city: 'City',
    postalCode: 'ZIP code',
    latitude: 'Latitude',
    longitude: 'Longitude',
  },
  Terms: {
    rent: 'Rent',
    rentUnit: 'Rent is per (month, sq ft a year)',
    reducedRent: 'Reduced rent',
    status: 'Availability',
    availableDate: 'Available from',
    leaseTerm: 'Lease term',
    dateListed: 'Date listed',
  },
  Space: {
    size: 'Size',
    floors: 'Number of floors',
    type: 'Type of space',
    amenities: 'Amenities (a list, or yes and no)',
    petFriendly: 'Pet friendly',
    description: 'Description',
    images: 'Photo links',
    floorPlan: 'Floor plan link',
    video: 'Video link',
  },
  Contact: {
    contactName: 'Contact name',
    contactPhone: 'Contact phone',
    contactEmail: 'Contact email',
    contactRole: 'Contact role',
    contactCompany: 'Contact company',
  },
  Transit: {
    subwayStation: 'Subway station',
    subwayLines: 'Subway lines',
    subwayWalkingMinutes: 'Minutes to the subway',
    subwayDistance: 'Distance to the subway',
    subwayAlternativeStations: 'Other subway stations',
    ferryDock: 'Ferry dock',
    ferryRoute: 'Ferry route',
    ferryWalkingMinutes: 'Minutes to the ferry',
    ferryDistance: 'Distance to the ferry',
  },
  Other: {
    id: 'The sheet’s own id',
    featured: 'Featured',
    listingStatus: 'Active, pending or deleted',
    source: 'Where the row came from',
  },
};

const { Where, Terms, Space, Contact, Transit, Other } = FIELD_GROUPS;
const FIELD_LABELS: Record<ListingField, string> = {
  ...Where,
  ...Terms,
  ...Space,
  ...Contact,
  ...Transit,
  ...Other,
};

export const isListingField = (name: string): name is ListingField => Object.hasOwn(FIELD_LABELS, name);

/** Without the remark in brackets, for use in a sentence. */
export const fieldName = (name: string) => (isListingField(name) ? FIELD_LABELS[name].replace(/ \(.*/, '') : name);
