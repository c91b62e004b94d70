import { count, dollars } from '#lib/domain/format';
import { amenityBySlug } from '#lib/domain/listings/amenities';
import type { Filters } from '#lib/domain/listings/filters';
import { STATUS_LABELS } from '#lib/domain/listings/wording';
import { boroughBySlug } from '#lib/domain/places/boroughs';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';

export const TYPE_FILTER_LABELS = { loft: 'Creative Lofts', office: 'Office', 'creative-space': 'Creative space' };

export const boroughLabel = (slug: string) => boroughBySlug(slug)?.name ?? 'Harlem';

function rangeLabel(min: number | undefined, max: number | undefined, amount: (value: number) => string, unit: string) {
  if (max === undefined) return min === undefined ? undefined : `${amount(min)}+${unit}`;
  return min ? `${amount(min)} – ${amount(max)}${unit}` : `Up to ${amount(max)}${unit}`;
}

export const priceLabel = ({ minPrice, maxPrice }: Filters) => rangeLabel(minPrice, maxPrice, dollars, '/mo');
export const sizeLabel = ({ minSize, maxSize }: Filters) => rangeLabel(minSize, maxSize, count, ' sq ft');

export type Chip = { label: string; without: Filters };

/** Each filter in words, with the filters that remain once it is removed. */
export function chipsOf(filters: Filters): Chip[] {
  const { q, borough, neighborhood, type, availability, petFriendly, amenities = [] } = filters;
  const chip = (label: string | undefined, change: Filters): Chip[] =>
    label ? [{ label, without: { ...filters, ...change } }] : [];
  return [
    ...chip(q && `“${q.replace(/^"|"$/g, '')}”`, { q: undefined }),
    ...chip(neighborhood && neighborhoodBySlug(neighborhood)?.name, { neighborhood: undefined }),
    ...chip(borough && boroughLabel(borough), { borough: undefined }),
    ...chip(type && TYPE_FILTER_LABELS[type], { type: undefined }),
    ...chip(priceLabel(filters), { minPrice: undefined, maxPrice: undefined }),
    ...chip(sizeLabel(filters), { minSize: undefined, maxSize: undefined }),
    ...chip(availability && STATUS_LABELS[availability], { availability: undefined }),
    ...chip(petFriendly && 'Pet friendly', { petFriendly: undefined }),
    ...amenities.flatMap((slug) => {
      const others = amenities.filter((other) => other !== slug);
      return chip(amenityBySlug(slug)?.label, { amenities: others.length > 0 ? others : undefined });
    }),
  ];
}
