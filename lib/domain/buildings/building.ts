import type { Listing } from '#lib/domain/listings/listing';
import type { BuildingSummary } from './shapes';

export type Building = BuildingSummary &
  Pick<Listing, 'mapLatitude' | 'mapLongitude' | 'isApproximate' | 'subway' | 'ferry'>;

export type DirectoryEntry = Building & { yearBuilt: number | null; floors: number | null };

export type BuildingPage = { building: Building; current: Listing[]; past: Listing[] };

export const buildingTitle = ({ name, address }: Pick<Building, 'name' | 'address'>) =>
  name ? `${name}, ${address}` : address;

export const buildingPath = (slug: string) => `/buildings/${slug}`;
