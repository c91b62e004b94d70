import { count } from '#lib/domain/format';
import type { ListingData } from './listing-data';
import { LISTING_INPUTS } from './listing-parts';
import type { ListingField } from './rows/listing-columns';
import type { Station } from './space';
import { rentText } from './wording';

export type ListingInput =
  Exclude<ListingField, 'id' | 'city' | 'rentUnit' | 'source'> | 'statusNote' | 'includeInComps' | 'pinnedUntil';
export type ListingText = Record<ListingInput, string>;

export const NEW_LISTING_TEXT = {
  ...Object.fromEntries(LISTING_INPUTS.map((input) => [input, ''])),
  type: 'loft',
  status: 'available',
  listingStatus: 'active',
  featured: 'no',
} as ListingText;

const yesOrNo = (value?: boolean | null) => (typeof value === 'boolean' ? (value ? 'yes' : 'no') : null);

function stationText({ station, lines, walkingMinutes, distance }: Station) {
  const name = lines.length > 0 ? `${station} (${lines.join(', ')})` : station;
  return [name, walkingMinutes !== null && `${walkingMinutes} min`, distance].filter(Boolean).join(', ');
}

/** A listing as its form shows it, in words that the importer reads back to the same values. */
export function listingText({ contact, subway, ferry, ...data }: ListingData): ListingText {
  const values: Record<ListingInput, string | number | null | undefined> = {
    address: data.address,
    unit: data.unit,
    floor: data.floor,
    neighborhood: data.neighborhood,
    borough: data.borough,
    postalCode: data.postal_code,
    latitude: data.latitude,
    longitude: data.longitude,
    rent: data.monthly_rent && rentText(data.monthly_rent),
    reducedRent: data.reduced_rent && rentText(data.reduced_rent),
    size: data.square_feet && count(data.square_feet),
    floors: data.floors,
    type: data.type,
    status: data.status,
    statusNote: data.status_note,
    listingStatus: data.listing_status,
    dateListed: data.date_listed,
    availableDate: data.available_date,
    leaseTerm: data.lease_term,
    featured: ['no', 'yes', '1st'][data.featured_level],
    petFriendly: yesOrNo(data.pet_friendly),
    amenities: data.amenities.join(', '),
    description: data.description,
    images: data.image_urls.join('\n'),
    floorPlan: data.floor_plan_url,
    video: data.video_url,
    contactName: contact?.name,
    contactPhone: contact?.phone,
    contactEmail: contact?.email,
    contactRole: contact?.role,
    contactCompany: contact?.company,
    subwayStation: subway?.station,
    subwayLines: subway?.lines.join(', '),
    subwayWalkingMinutes: subway?.walkingMinutes,
    subwayDistance: subway?.distance,
    subwayAlternativeStations: subway?.alternativeStations.map(stationText).join('; '),
    ferryDock: ferry?.dock,
    ferryRoute: ferry?.route,
    ferryWalkingMinutes: ferry?.walkingMinutes,
    ferryDistance: ferry?.distance,
    includeInComps: yesOrNo(data.include_in_comps),
    pinnedUntil: data.pinned_until,
  };
  return Object.fromEntries(
    Object.entries(values).map(([input, value]) => [input, String(value ?? '')]),
  ) as ListingText;
}
