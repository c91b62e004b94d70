import type { Facts } from '#lib/domain/facts/facts';
import type { Statements } from '#lib/domain/facts/resolve-facts';
import type { Photo } from '#lib/domain/photos/shapes';
import type { PublicName, Values } from './field-lists';
import { PLAUSIBLE_RENT_PER_SQ_FT } from './space';

/** Estimated minutes from a team's homes. Approximate ones end at the center of the listing's area. */
export type Commute = { average: number; longest: number; isApproximate: boolean; notCounted?: number };

/** What a listing states of the work and the facts that a search asked for, and what else the tenant should know. */
export type Fit = { meets: string[]; notes: string[] };

/** A space as the site shows it. Its contact is there only when tenants may reach it directly. */
export type Listing = Values<PublicName> & {
  id: string;
  slug: string;
  buildingId: string;
  /** The source's coordinates, else the building's, else the center of its area or ZIP code. Null without any. */
  mapLatitude: number | null;
  mapLongitude: number | null;
  /** True until the building itself is placed. */
  isApproximate: boolean;
  /** For the visitor's team, where the request names one. */
  commute: Commute | null;
  /** Only where the search names a kind of work or a fact. */
  fit?: Fit;
  /** Only where a search gives it one of its promoted places, paid for or pinned. */
  isPromoted?: true;
  /** The reduced rent where there is one. Filters, sorting and rentPerSqFt use it. */
  rent: number | null;
  rentPerSqFt: number | null;
  photos: Photo[];
  floorPlan: Photo | null;
  /** From its columns and edits, and under those its description and amenities. */
  facts: Facts;
  statements: Statements;
  includeInComps: boolean;
  firstSeen: string;
  /** It came with the rest of its source's list, so `firstSeen` does not make it new. */
  isFromFirstImport: boolean;
  /** Its listing date, or the day that it came back on the market if that is later. */
  onMarketSince: string | null;
  updatedAt: string;
  isWithdrawn: boolean;
  isSample: boolean;
};

export const listingPath = (listing: { slug: string }) => `/listings/${listing.slug}`;

/** A rent so far out for its size that, even once confirmed, it would mislead in an average or a comparison. */
export const isDoubtfulRate = (rentPerSqFt: number | null | undefined) =>
  typeof rentPerSqFt === 'number' &&
  (rentPerSqFt < PLAUSIBLE_RENT_PER_SQ_FT.min || rentPerSqFt > PLAUSIBLE_RENT_PER_SQ_FT.max);
