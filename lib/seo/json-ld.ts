import type {
  Article,
  BreadcrumbList,
  BusinessFunction,
  Course,
  Dataset,
  ItemAvailability,
  ItemList,
  LocalBusiness,
  Organization,
  Person,
  Place,
  RealEstateListing,
  WebAPI,
  WebApplication,
  WebSite,
} from 'schema-dts';
import { openingHours } from '#lib/domain/brand/hours';
import { iconUrl, logoUrl } from '#lib/domain/brand/look';
import { listingPath, type Listing } from '#lib/domain/listings/listing';
import { shownStatus, summaryOf, titleOf } from '#lib/domain/listings/wording';
import { photoUrl } from '#lib/domain/photos/sizes';
import { dialled } from '#lib/domain/phone';
import type { Site } from '#lib/domain/site/site';

export type Crumb = { name: string; path: string };
export type StructuredData = Exclude<
  | Article
  | Organization
  | LocalBusiness
  | WebSite
  | BreadcrumbList
  | RealEstateListing
  | ItemList
  | Place
  | Course
  | Person
  | Dataset
  | WebAPI
  | WebApplication,
  string
>;

/** A listing's text must not be able to close the script element. */
export const serializeJsonLd = (data: StructuredData) =>
  JSON.stringify({ '@context': 'https://schema.org', ...data }).replaceAll('<', '\\u003c');

const identity = ({ name, url, look, settings }: Site) =>
  ({
    name,
    url,
    logo: url + (logoUrl(look) ?? iconUrl(look, 512)),
    email: settings.leasing_email,
    telephone: /[a-z]/i.test(settings.contact_phone) ? dialled(settings.contact_phone).number : settings.contact_phone,
    areaServed: { '@type': 'City', name: 'New York' },
  }) as const;

export const organization = (site: Site): StructuredData => ({ '@type': 'Organization', ...identity(site) });

export const localBusiness = (site: Site): StructuredData => ({
  '@type': 'LocalBusiness',
  ...identity(site),
  address: site.settings.postal_address || undefined,
  openingHours: openingHours(site.look.hours),
});

export function webSite({ name, url }: Site): StructuredData {
  const search = {
    '@type': 'SearchAction',
    target: `${url}/?q={search_term_string}`,
    'query-input': 'required name=search_term_string',
  } as const;
  return { '@type': 'WebSite', name, url, potentialAction: search };
}

export const breadcrumbList = (site: Site, crumbs: Crumb[]): StructuredData => ({
  '@type': 'BreadcrumbList',
  itemListElement: crumbs.map(({ name, path }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name,
    item: site.url + path,
  })),
});

export const itemList = (site: Site, name: string, items: Crumb[]): StructuredData => ({
  '@type': 'ItemList',
  name,
  numberOfItems: items.length,
  itemListElement: items.map((item, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name: item.name,
    url: site.url + item.path,
  })),
});

export const listingList = (site: Site, name: string, listings: Listing[]) =>
  itemList(
    site,
    name,
    listings.map((listing) => ({ name: titleOf(listing), path: listingPath(listing) })),
  );

type Position = { latitude: number | null; longitude: number | null };
export const geo = ({ latitude, longitude }: Position) =>
  latitude === null || longitude === null ? undefined : ({ '@type': 'GeoCoordinates', latitude, longitude } as const);

export const postalAddress = ({ address, borough, postalCode }: Pick<Listing, 'address' | 'borough' | 'postalCode'>) =>
  ({
    '@type': 'PostalAddress',
    streetAddress: address,
    addressLocality: !borough || borough === 'Manhattan' ? 'New York' : borough,
    addressRegion: 'NY',
    postalCode: postalCode ?? undefined,
    addressCountry: 'US',
  }) as const;

export const place = (
  site: Site,
  page: Crumb & { description: string; within: string; centre?: Position },
): StructuredData => ({
  '@type': 'Place',
  name: page.name,
  description: page.description,
  url: site.url + page.path,
  geo: page.centre && geo(page.centre),
  containedInPlace: { '@type': 'AdministrativeArea', name: page.within },
});

// Without it, an offer is a sale. schema.org writes it as a bare URL, which the types do not allow for.
const LEASE_OUT = 'http://purl.org/goodrelations/v1#LeaseOut' as unknown as BusinessFunction;

const AVAILABILITY = {
  available: 'https://schema.org/InStock',
  'coming-soon': 'https://schema.org/PreOrder',
  pending: 'https://schema.org/LimitedAvailability',
  leased: 'https://schema.org/SoldOut',
  withdrawn: 'https://schema.org/Discontinued',
} satisfies Record<string, ItemAvailability>;

export function realEstateListing(site: Site, listing: Listing): StructuredData {
  const { rent, squareFeet } = listing;
  const price = rent === null ? undefined : { price: rent, priceCurrency: 'USD' };
  return {
    '@type': 'RealEstateListing',
    name: titleOf(listing),
    url: site.url + listingPath(listing),
    description: (listing.isSample ? 'Sample listing. ' : '') + (listing.description ?? summaryOf(listing)),
    datePosted: listing.dateListed ?? undefined,
    dateModified: listing.updatedAt,
    image: listing.photos.length > 0 ? listing.photos.map((photo) => site.url + photoUrl(photo, 1600)) : undefined,
    offers: {
      '@type': 'Offer',
      businessFunction: LEASE_OUT,
      availability: AVAILABILITY[shownStatus(listing)],
      ...price,
      priceSpecification: price && { '@type': 'UnitPriceSpecification', ...price, unitCode: 'MON', unitText: 'month' },
    },
    mainEntity: {
      '@type': 'Accommodation',
      name: titleOf(listing),
      address: postalAddress(listing),
      geo: geo(listing),
      floorLevel: listing.floor ?? undefined,
      floorSize: squareFeet === null ? undefined : { '@type': 'QuantitativeValue', value: squareFeet, unitCode: 'FTK' },
      petsAllowed: listing.petFriendly ?? undefined,
      amenityFeature: listing.amenities.map((name) => ({ '@type': 'LocationFeatureSpecification', name, value: true })),
    },
  };
}
