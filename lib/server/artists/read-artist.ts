import { z } from 'zod';
import { ARTIST_STATUSES, type ArtistStatus } from '#lib/domain/artists/review';
import { artistEntrySchema, reviewedArtistSchema } from '#lib/domain/artists/shapes';
import { keysOf } from '#lib/domain/shapes';
import type { Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

const PAGE_SIZE = 50;

/** An artist of any status, with their contact details. The client must be an admin's or the server's. */
export async function readArtist(database: Client, id: string) {
  if (!z.guid().safeParse(id).success) return null;
  const query = database.from('artists').select(
    `id, slug, status, name, discipline, neighborhoodSlug:neighborhood_slug, bio, website, portfolio, isSample:is_sample,
    version, createdAt:created_at, contact:artist_contacts(email, phone, isPublic:is_public, brand)`,
  );
  return resultOf(query.eq('id', id).maybeSingle(), reviewedArtistSchema.nullable());
}

const reviewArtistsResult = z.object({
  counts: z.partialRecord(keysOf(ARTIST_STATUSES), z.number()),
  artists: z.array(artistEntrySchema),
});

/** `words` are looked for in names and e-mail addresses. */
export async function listArtists(database: Client, status: ArtistStatus, words: string, page: number) {
  const paging = { skip: (page - 1) * PAGE_SIZE, take: PAGE_SIZE };
  const found = await resultOf(
    database.rpc('review_artists', { shown_status: status, words, ...paging }),
    reviewArtistsResult,
  );
  return { ...found, page, pageSize: PAGE_SIZE, total: found.counts[status] ?? 0 };
}
