import { buildingPath, buildingTitle, type Building } from '#lib/domain/buildings/building';
import { buildingSummary } from '#lib/domain/buildings/wording';
import { listingPath, type Listing } from '#lib/domain/listings/listing';
import { placeOf, titleOf } from '#lib/domain/listings/wording';
import { photoUrl } from '#lib/domain/photos/sizes';
import { lotFacts } from '#lib/domain/records/lot-facts';
import type { StoredLot } from '#lib/domain/records/shapes';
import type { Site } from '#lib/domain/site/site';
import { geo, postalAddress, type StructuredData } from './json-ld';
import { pageMetadata } from './metadata';

export const DIRECTORY_PAGE = {
  title: 'New York Office and Loft Buildings',
  description:
    'Every building that has a space on this site, with what is available, its trains, and what the city’s records say about it.',
  path: '/buildings',
};

const descriptionOf = (building: Building, lot: StoredLot | null) =>
  `${buildingTitle(building)}. ${buildingSummary(building, lot)}`;

export const buildingMetadata = (site: Site, building: Building, lot: StoredLot | null) =>
  pageMetadata(site, {
    title: `${buildingTitle(building)}, ${placeOf(building)}: Spaces and Building Facts`,
    description: descriptionOf(building, lot),
    path: buildingPath(building.slug),
    image: building.photo ? photoUrl(building.photo, 1600) : undefined,
    isIndexed: building.isListed,
  });

export const buildingData = (
  site: Site,
  building: Building,
  lot: StoredLot | null,
  spaces: Listing[],
): StructuredData => ({
  '@type': 'Place',
  name: building.name ?? building.address,
  description: building.description ?? descriptionOf(building, lot),
  url: site.url + buildingPath(building.slug),
  address: postalAddress(building),
  geo: geo(building),
  image: building.photo ? site.url + photoUrl(building.photo, 1600) : undefined,
  additionalProperty:
    lot || Object.keys(building.facts).length > 0
      ? lotFacts({ ...lot, ...building.facts }).map(({ label, value }) => ({
          '@type': 'PropertyValue',
          name: label,
          value,
        }))
      : undefined,
  containsPlace: spaces.map((space) => ({
    '@type': 'Accommodation',
    name: titleOf(space),
    url: site.url + listingPath(space),
  })),
});
