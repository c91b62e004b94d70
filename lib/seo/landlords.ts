import { plural } from '#lib/domain/format';
import { landlordPath } from '#lib/domain/landlord-pages/page';
import type { LandlordProfile } from '#lib/domain/landlord-pages/shapes';
import type { Site } from '#lib/domain/site/site';
import type { StructuredData } from './json-ld';
import { pageMetadata } from './metadata';

type Page = LandlordProfile & { total: number };

const sampleNote = ({ isSample }: Page) => (isSample ? 'Sample page of a fictional landlord. ' : '');

export const landlordSummary = (page: Page, site: Site) =>
  `${sampleNote(page)}${page.name} has ${page.total === 0 ? 'no space' : plural(page.total, 'space')} on the market on ${site.name}.`;

export const landlordMetadata = (site: Site, page: Page, isIndexed: boolean) =>
  pageMetadata(site, {
    title: `${page.name}: Spaces for Rent in New York`,
    description: landlordSummary(page, site),
    path: landlordPath(page.slug),
    isIndexed,
  });

export const landlordData = (site: Site, page: Page): StructuredData => ({
  '@type': 'Organization',
  name: page.name,
  description: page.about ? sampleNote(page) + page.about : landlordSummary(page, site),
  url: site.url + landlordPath(page.slug),
});
