import type { FactKey } from '#lib/domain/facts/facts';
import { amenityBySlug, type AmenitySlug } from '#lib/domain/listings/amenities';
import type { Listing } from '#lib/domain/listings/listing';
import type { SpaceType } from '#lib/domain/listings/space';

/** A question about what a listing states. It is data, so that the database and a card's label answer it alike. */
export type Check =
  | { fact: FactKey; is: string | number | boolean }
  | { fact: FactKey; atLeast: number }
  | { amenity: AmenitySlug }
  | { type: SpaceType }
  | { any: Check[] }
  | { all: Check[] }
  | { not: Check };

export type Stating = Pick<Listing, 'facts' | 'amenities' | 'type'>;

const labelOf = (slug: AmenitySlug) => amenityBySlug(slug)?.label ?? slug;

export function passes(listing: Stating, check: Check): boolean {
  if ('any' in check) return check.any.some((part) => passes(listing, part));
  if ('all' in check) return check.all.every((part) => passes(listing, part));
  if ('not' in check) return !passes(listing, check.not);
  if ('amenity' in check) return listing.amenities.includes(labelOf(check.amenity));
  if ('type' in check) return listing.type === check.type;
  const value = listing.facts[check.fact];
  return 'is' in check ? value === check.is : typeof value === 'number' && value >= check.atLeast;
}

/** As the SQL/JSON path that private.states takes. */
export function pathOf(check: Check): string {
  if ('any' in check) return `(${check.any.map(pathOf).join(' || ')})`;
  if ('all' in check) return `(${check.all.map(pathOf).join(' && ')})`;
  if ('not' in check) return `!(${pathOf(check.not)})`;
  if ('amenity' in check) return `$amenities[*] == ${JSON.stringify(labelOf(check.amenity))}`;
  if ('type' in check) return `$kind == ${JSON.stringify(check.type)}`;
  return `$."${check.fact}" ${'is' in check ? `== ${JSON.stringify(check.is)}` : `>= ${check.atLeast}`}`;
}
