import { NEIGHBORHOOD_LIST } from '#components/admin/neighborhood-names';
import type { CellWidth } from '#components/admin/record-layout';
import { BOROUGH_CHOICES, STATUS_CHOICES } from '#lib/domain/listings/list-filters';
import type { PartName } from '#lib/domain/listings/listing-parts';
import type { ListingInput } from '#lib/domain/listings/listing-text';
import { TYPE_LABELS } from '#lib/domain/listings/wording';

export type Control = {
  label: string;
  width?: CellWidth;
  choices?: Record<string, string>;
  rows?: number;
  placeholder?: string;
  type?: 'date' | 'tel';
  list?: string;
};

const YES_OR_NO = { yes: 'Yes', no: 'No' };

export const CONTROLS: Record<ListingInput, Control> = {
  address: { label: 'Address', width: 'whole', placeholder: 'Number and street' },
  unit: { label: 'Suite' },
  floor: { label: 'Floor' },
  neighborhood: { label: 'Neighborhood', list: NEIGHBORHOOD_LIST },
  borough: { label: 'Borough', choices: { '': 'From the neighborhood', ...BOROUGH_CHOICES } },
  postalCode: { label: 'ZIP code' },
  latitude: { label: 'Latitude' },
  longitude: { label: 'Longitude' },
  rent: { label: 'Rent', placeholder: 'On request' },
  reducedRent: { label: 'Reduced rent' },
  size: { label: 'Size (sq ft)', placeholder: 'On request' },
  floors: { label: 'Number of floors' },
  type: { label: 'Type', choices: TYPE_LABELS },
  leaseTerm: { label: 'Lease term' },
  status: { label: 'Status', choices: STATUS_CHOICES },
  statusNote: { label: 'Wait, if coming soon' },
  listingStatus: { label: 'Listing status', choices: { active: 'Active', pending: 'Pending (still shown)' } },
  dateListed: { label: 'Date listed', type: 'date' },
  availableDate: { label: 'Available from', type: 'date' },
  featured: { label: 'Featured', choices: { no: 'No', yes: 'Yes', '1st': 'Yes, first' } },
  pinnedUntil: { label: 'Pinned through', type: 'date' },
  includeInComps: { label: 'In comparables', choices: { '': 'By the usual rule', ...YES_OR_NO } },
  petFriendly: { label: 'Pets allowed', choices: { '': 'Unknown', ...YES_OR_NO } },
  amenities: { label: 'Amenities, with commas between', width: 'whole', rows: 2 },
  description: { label: 'Description', width: 'whole', rows: 6 },
  images: { label: 'Photos', width: 'whole' },
  floorPlan: { label: 'Floor plan', width: 'whole' },
  video: { label: 'Video link', width: 'whole' },
  contactName: { label: 'Name' },
  contactCompany: { label: 'Company' },
  contactRole: { label: 'Role' },
  contactPhone: { label: 'Phone', type: 'tel' },
  contactEmail: { label: 'Email', width: 'half' },
  subwayStation: { label: 'Subway station' },
  subwayLines: { label: 'Lines' },
  subwayWalkingMinutes: { label: 'Minutes to the train' },
  subwayDistance: { label: 'Distance to the train' },
  subwayAlternativeStations: { label: 'Other stations', width: 'half' },
  ferryDock: { label: 'Ferry dock' },
  ferryRoute: { label: 'Ferry route' },
  ferryWalkingMinutes: { label: 'Minutes to the ferry' },
  ferryDistance: { label: 'Distance to the ferry' },
};

export const SECTIONS: { title: string; note?: string; parts: PartName[] }[] = [
  {
    title: 'Place',
    note: 'A new address moves the space to that building. Its old link redirects.',
    parts: ['address', 'unit', 'floor', 'neighborhood', 'borough', 'postalCode'],
  },
  {
    title: 'Terms',
    note: 'Type them as you would say them: $4,500, $54/sf/yr, 1,200 sf.',
    parts: ['rent', 'reducedRent', 'size', 'type', 'leaseTerm', 'floors'],
  },
  { title: 'Availability', parts: ['status', 'availableDate', 'dateListed', 'listingStatus'] },
  {
    title: 'Pictures',
    note: 'Drag photos, or use their arrows, to order them. They show once you save.',
    parts: ['images', 'floorPlan', 'video'],
  },
  { title: 'About the space', parts: ['description', 'amenities', 'petFriendly'] },
  {
    title: 'Promotion',
    note: 'The Featured group shows available spaces with a photo. A pinned space moves up, and says Promoted.',
    parts: ['featured', 'pinnedUntil', 'includeInComps'],
  },
  {
    title: 'Contact',
    note: 'Tenants see it only when the role is Owner, Landlord, Management or Property Manager.',
    parts: ['contact'],
  },
  { title: 'Position', note: 'Left empty, it is the building’s.', parts: ['position'] },
  { title: 'Subway', note: 'Left empty, it is worked out from the position.', parts: ['subway'] },
  { title: 'Ferry', parts: ['ferry'] },
];
