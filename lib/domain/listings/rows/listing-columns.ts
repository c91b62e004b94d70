import { RENT_UNIT_WORDS, unifySquareFeet } from '#lib/domain/sheets/cells/amount';
import { fold } from '#lib/domain/sheets/cells/text';
import type { FieldSpec, SheetSchema } from '#lib/domain/sheets/columns';
import type { SheetRecord } from '#lib/domain/sheets/sheet-record';

export const named = (headings: string, more: Partial<FieldSpec> = {}): FieldSpec => ({
  headings: headings.split(/,\s+/),
  ...more,
});

/** Matches a heading that has a word from each of the `needed` patterns, and otherwise only `allowed` words. */
function madeOf(needed: RegExp[], allowed: string) {
  const fillers = new Set(allowed.split(' '));
  return (heading: string) => {
    const spaced = unifySquareFeet(fold(heading.replace(/([a-z])([A-Z])/g, '$1 $2'))).replace(/\$/g, ' usd ');
    const words = spaced.match(/[a-z\d]+/g) ?? [];
    const isNeeded = (word: string) => needed.some((pattern) => pattern.test(word));
    return (
      needed.every((pattern) => words.some((word) => pattern.test(word))) &&
      words.every((word) => isNeeded(word) || fillers.has(word))
    );
  };
}

const RENT = /^(rent|rental|price|rate|asking|ask|psf|ppsf)$/;
const RENT_FILLERS = `${RENT_UNIT_WORDS} base gross total lease list listed current in usd dollars amount`;
const isNamedRent = madeOf([RENT], RENT_FILLERS);
const isDollarsPerUnit = madeOf([/^usd$/, /^(sf|mo|month|monthly|yr|year)$/], RENT_FILLERS);

const FIELDS = {
  id: named('listing id, space id, unit id, external id, listing number, reference, ref'),
  address: named(
    'address, street address, property address, building address, full address, address 1, address line 1, addr, property, building, building name, property name',
  ),
  unit: named(
    'unit, suite, unit number, suite number, unit no, suite no, ste, apt, room, floor suite, suite floor, floor unit, unit floor, unit suite, suite unit, address 2, address line 2, space',
  ),
  floor: named('floor, floor number, floor no, floor level, level, fl, flr'),
  neighborhood: named(
    'neighborhood, area, neighbourhood, area neighborhood, neighborhood area, nabe, submarket, district, location',
  ),
  borough: named('boro, county'),
  city: named('town'),
  postalCode: named('zip, zip code, postcode'),
  latitude: named('lat'),
  longitude: named('lng, lon, long'),
  rent: named('monthly rent, rent per month, rent month, rent mo, monthly price, rent, price, price rent, monthly', {
    matches: (heading) => isNamedRent(heading) || isDollarsPerUnit(heading),
    hint: /\b(rent|price|rate|cost)\b/,
  }),
  rentUnit: named('rate unit, price unit, rent basis, rent period, rate term, rent per, per'),
  reducedRent: named('improved price, reduced price, improved rent', {
    matches: madeOf([/^(improved|reduced|discounted)$/, RENT], RENT_FILLERS),
  }),
  size: named('size, sqft, square feet, square footage, sf, rsf, size sqft', {
    matches: madeOf(
      [/^(size|sf|sqm|sq|m2)$/],
      'area available avail rentable usable total approx space unit suite floor in m',
    ),
    hint: /\b(size|sq ?ft|square f)/,
  }),
  floors: named('number of floors, floor count'),
  type: named('space type, property type, listing type, unit type'),
  status: named('status, availability, availability status, available status, available, avail', {
    keepsPlaceholders: true,
    hint: /\bstatus\b/,
  }),
  listingStatus: named('publication status'),
  dateListed: named('listed, listed on, listed date, list date, listing date, date added, date posted'),
  availableDate: named(
    'date available, available from, available on, availability date, move in, move in date, possession',
  ),
  leaseTerm: named(
    'term, minimum term, min term, lease length, term length, lease term length, length of lease, lease duration',
  ),
  featured: named('is featured'),
  petFriendly: named('pets, pets allowed, pets ok'),
  amenities: named('amenity, features, feature, amenities features', { isList: true }),
  description: named('desc, listing description, space description, public remarks'),
  images: named(
    'image url, image urls, image, image link, image links, photo, photos, photo url, photo urls, photo link, photo links, picture, pictures, gallery',
    { isList: true },
  ),
  floorPlan: named('floor plan url, floor plan link, floor plans'),
  video: named('video url, video link, video tour, virtual tour'),
  contactName: named('contact, contact person, broker, broker name, agent, agent name, leasing agent, listing agent'),
  contactPhone: named('phone, phone number, telephone, tel, broker phone, agent phone'),
  contactEmail: named('email, email address, broker email, agent email'),
  contactRole: named('role, contact title'),
  contactCompany: named('company, brokerage, broker company, firm'),
  subwayStation: named('subway, station, nearest subway, nearest station'),
  subwayLines: named('lines, trains, train lines'),
  subwayWalkingMinutes: named('subway minutes, subway walk, walking minutes, walk minutes, walk to subway'),
  subwayDistance: named('distance to subway'),
  subwayAlternativeStations: named('alternative stations, other stations'),
  ferryDock: named('ferry, ferry landing, ferry stop, nearest ferry'),
  ferryRoute: named('ferry line'),
  ferryWalkingMinutes: named('ferry minutes, ferry walk, walk to ferry'),
  ferryDistance: named('distance to ferry'),
  source: named('origin'),
};

export type ListingField = keyof typeof FIELDS;
export type ListingRecord = SheetRecord<ListingField>;

export const LISTING_SHEET: SheetSchema<ListingField> = { fields: FIELDS, required: 'address' };
