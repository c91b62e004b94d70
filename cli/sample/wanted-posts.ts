import { addDays } from '#lib/domain/calendar';
import type { Filters } from '#lib/domain/listings/filters';
import { POST_DAYS } from '#lib/domain/wanted/limits';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { matchPosts } from '#lib/server/wanted/match-job';
import { postRow } from '#lib/server/wanted/post-row';

type Space = { neighborhood: string[]; rent: number; size: number };
type Wish = { search(space: Space): Filters; note?: string };

const hundreds = (value: number) => Math.round(value / 100) * 100;

// Each misses one of the sample landlord's spaces by one limit.
const WISHES: Wish[] = [
  {
    search: ({ neighborhood, rent, size }) => ({
      neighborhood,
      maxPrice: hundreds(rent * 0.9),
      minSize: hundreds(size - 100),
    }),
    note: 'Sample note: a two-person furniture shop. We need to bring sheet goods in once a week.',
  },
  {
    search: ({ neighborhood, rent, size }) => ({
      neighborhood,
      maxPrice: hundreds(rent + 100),
      minSize: hundreds(size * 1.2),
    }),
  },
  {
    search: ({ neighborhood, rent, size }) => ({
      neighborhood,
      maxPrice: hundreds(rent + 200),
      minSize: hundreds(size - 100),
      amenities: ['kiln-allowed'],
    }),
    note: 'Sample note: ceramics, with one small electric kiln.',
  },
];
const UNMET: Filters = { borough: ['bronx'], maxPrice: 2000, minSize: 600 };

async function sampleLandlordsSpaces(): Promise<Space[]> {
  const database = serviceClient();
  const sources = await resultOf(
    database.from('sources').select('id').eq('is_sample', true).not('landlord_id', 'is', null),
  );
  const rows = await resultOf(
    database
      .from('source_rows')
      .select('listing_id')
      .in(
        'source_id',
        sources.map(({ id }) => id),
      )
      .order('position')
      .limit(100),
  );
  const listings = await resultOf(
    database
      .from('listings')
      .select('neighborhood_slug, rent, square_feet')
      .in(
        'id',
        rows.map(({ listing_id }) => listing_id),
      )
      .match({ is_public: true, status: 'available' })
      .order('slug'),
  );
  return listings.flatMap(({ neighborhood_slug: slug, rent, square_feet: size }) =>
    slug && rent && size ? { neighborhood: [slug], rent, size } : [],
  );
}

/** Adds them unless they are there. Their tenant is a sample too, and is never mailed an offer. */
export async function loadSamplePosts(now: Date) {
  const database = serviceClient();
  if ((await resultOf(database.from('wanted_posts').select('id').eq('is_sample', true))).length > 0) return;
  const tenant = { email: 'space-wanted@example.com', is_sample: true };
  const { id } = await resultOf(database.from('tenants').upsert(tenant, { onConflict: 'email' }).select('id').single());
  const spaces = await sampleLandlordsSpaces();
  const wanted = WISHES.flatMap(({ search, note }, index) => {
    const space = spaces[Math.floor((index * spaces.length) / WISHES.length)];
    return space ? { filters: search(space), note } : [];
  });
  const rows = [...wanted, { filters: UNMET, note: undefined }].map(({ filters, note = null }, age) => {
    const day = addDays(now.toISOString().slice(0, 10), -1 - age);
    return {
      ...postRow(filters),
      tenant_id: id,
      inbox_key: 'sample',
      brand: 'lofts',
      note,
      note_state: 'shown' as const,
      posted_at: `${day}T16:00Z`,
      expires_at: `${addDays(day, POST_DAYS)}T16:00Z`,
      is_sample: true,
    };
  });
  await resultOf(database.from('wanted_posts').insert(rows));
  await matchPosts();
}
