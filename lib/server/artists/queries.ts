import { z } from 'zod';
import { artistPath } from '#lib/domain/artists/artist';
import { ARTISTS_PER_PAGE, type ArtistDirectory, type ArtistFilters } from '#lib/domain/artists/directory';
import { artistContactSchema, artistSchema } from '#lib/domain/artists/shapes';
import { sitemapEntriesSchema } from '#lib/domain/site/shapes';
import { anonClient } from '#lib/gateways/supabase/clients';
import { readPage } from '#lib/gateways/supabase/read-page';
import { resultOf } from '#lib/gateways/supabase/result';
import { cached } from '#lib/server/site/cache';

const ARTIST_COLUMNS =
  'slug, name, discipline, neighborhoodSlug:neighborhood_slug, bio, website, portfolio, isSample:is_sample';

/** Published artists, the newest first. */
export async function findArtists({ discipline, neighborhood }: ArtistFilters, page: number): Promise<ArtistDirectory> {
  let query = anonClient().from('artists').select(ARTIST_COLUMNS, { count: 'exact' }).eq('status', 'published');
  if (discipline) query = query.eq('discipline', discipline);
  if (neighborhood) query = query.eq('neighborhood_slug', neighborhood);
  const ordered = query.order('published_at', { ascending: false }).order('id').retry(false);
  const { rows, total } = await readPage(ordered, page, ARTISTS_PER_PAGE);
  return { total, artists: z.array(artistSchema).parse(rows) };
}

/** The directory's first page. */
export const getArtists = cached('artists', 'artists', () => findArtists({}, 1));

const artistPageResult = artistSchema.extend({ contact: artistContactSchema.nullable() }).nullable();

/** Row-level security leaves out the contact details unless the artist chose to show them. */
export const getArtist = cached('artist', 'artists', async (slug: string) => {
  const query = anonClient().from('artists').select(`${ARTIST_COLUMNS}, contact:artist_contacts(email, phone)`);
  return resultOf(query.eq('slug', slug).maybeSingle(), artistPageResult);
});

export const getArtistSitemapEntries = cached('artist-sitemap', 'artists', async () => {
  const entries = await resultOf(anonClient().rpc('artist_sitemap_entries'), sitemapEntriesSchema);
  return entries.map(([slug, changedAt]) => ({ path: artistPath(slug), changedAt }));
});
