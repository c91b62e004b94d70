import { buildingKeyOf } from '#lib/domain/buildings/building-key';
import type { Place } from '#lib/domain/listings/exact-place';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { boroughSchema, neighborhoodSlugSchema } from '#lib/domain/places/shapes';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

const COLUMNS = 'neighborhood, neighborhood_slug, borough, latitude, longitude';

/** The building at a typed address, where a listing or a signed lease names one. What was typed of its area holds. */
export async function locateAddress(typed: Place): Promise<Place | null> {
  if (!typed.address) return null;
  const keys = (typed.borough ? [typed.borough] : BOROUGHS.map(({ name }) => name))
    .map((borough) => buildingKeyOf(typed.address, borough))
    .flatMap((key) => [key, `sample:${key}`]);
  const found = await Promise.all([
    resultOf(anonClient().from('buildings').select(COLUMNS).in('key', keys)),
    resultOf(anonClient().from('signed_leases').select(COLUMNS).in('building_key', keys)),
  ]);
  const [known, ...others] = found.flat();
  // Several boroughs have a 100 Broadway.
  if (!known || others.some(({ borough }) => borough !== known.borough)) return null;
  return {
    ...typed,
    ...(typed.neighborhood === null && {
      neighborhood: known.neighborhood,
      neighborhoodSlug: neighborhoodSlugSchema.parse(known.neighborhood_slug),
    }),
    borough: boroughSchema.parse(known.borough),
    latitude: known.latitude,
    longitude: known.longitude,
  };
}
