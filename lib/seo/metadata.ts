import type { Metadata } from 'next';
import { iconUrl } from '#lib/domain/brand/look';
import { listingPath, type Listing } from '#lib/domain/listings/listing';
import {
  placeOf,
  sizeText,
  STATUS_LABELS,
  shownStatus,
  summaryOf,
  titleOf,
  TYPE_LABELS,
} from '#lib/domain/listings/wording';
import { photoUrl } from '#lib/domain/photos/sizes';
import { NEIGHBORHOOD_GUIDES } from '#lib/domain/places/guides/index';
import type { Neighborhood } from '#lib/domain/places/neighborhoods';
import { asSentence } from '#lib/domain/site/claims';
import type { Site } from '#lib/domain/site/site';
import { ORIGINAL_NAMES } from '#lib/domain/site/site-settings';

/** The owner's title has both of the original names in it, so it goes when either is changed. */
const homeTitle = ({ name, settings }: Site) =>
  settings.brand_name === ORIGINAL_NAMES.lofts && settings.second_brand_name === ORIGINAL_NAMES.offices
    ? `${ORIGINAL_NAMES.offices} | ${ORIGINAL_NAMES.lofts} & Commercial Real Estate`
    : `${name} | NYC Offices, Lofts & Commercial Real Estate`;

type Page = { title: string; description: string; path: string; image?: string; isIndexed?: boolean };

/** A page with no picture of its own is shared with its brand's. */
function sharedPicture({ look }: Site, own?: string) {
  const wide = own ?? (look.picture && photoUrl(look.picture, 1600));
  return wide ? { path: wide, isWide: true } : look.icon && { path: iconUrl(look, 512), isWide: false };
}

export function pageMetadata(site: Site, { title, description, path, image, isIndexed = true }: Page): Metadata {
  const url = site.url + path;
  const shared = site.settings.sharing_images_enabled ? sharedPicture(site, image) : undefined;
  const images = shared && [site.url + shared.path];
  return {
    title: path === '/' ? title : `${title} | ${site.name}`,
    description,
    alternates: { canonical: url },
    robots: isIndexed ? undefined : { index: false, follow: true },
    openGraph: { title, description, url, siteName: site.name, type: 'website', locale: 'en_US', images },
    twitter: { card: shared?.isWide ? 'summary_large_image' : 'summary' },
  };
}

export const homeMetadata = (site: Site, isIndexed: boolean) =>
  pageMetadata(site, {
    title: homeTitle(site),
    description:
      `${homeTitle(site)}. Search offices, studios and lofts in Brooklyn, Queens and Manhattan. ${asSentence(site.settings.tenant_claim)}`.trim(),
    path: '/',
    isIndexed,
  });

export function listingMetadata(site: Site, listing: Listing) {
  const { squareFeet, type, photos, isSample, isWithdrawn } = listing;
  const status = shownStatus(listing);
  const what = [squareFeet && sizeText(squareFeet), TYPE_LABELS[type]].filter(Boolean).join(' ');
  return pageMetadata(site, {
    title: `${titleOf(listing)}: ${what} in ${placeOf(listing)}`,
    description: [
      isSample && 'Sample listing.',
      status !== 'available' && `${STATUS_LABELS[status]}.`,
      summaryOf(listing),
    ]
      .filter(Boolean)
      .join(' '),
    path: listingPath(listing),
    image: photos[0] && photoUrl(photos[0], 1600),
    isIndexed: !isWithdrawn,
  });
}

export const neighborhoodMetadata = (site: Site, { slug, name, borough }: Neighborhood, isIndexed: boolean) =>
  pageMetadata(site, {
    title: `Office Space in ${placeOf({ neighborhood: name, borough })}`,
    description: NEIGHBORHOOD_GUIDES[slug].summary,
    path: `/neighborhoods/${slug}`,
    isIndexed,
  });
