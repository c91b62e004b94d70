import { z } from 'zod';
import { listingFlowSchema, sourcePhotosSchema } from '#lib/domain/imports/shapes';
import type { Source } from '#lib/domain/imports/source';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { containing } from '#lib/gateways/supabase/containing';
import { rowSchemas, type Row } from '#lib/gateways/supabase/database-types';
import { readPage } from '#lib/gateways/supabase/read-page';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireAdmin } from '#lib/server/admin/session';
import type { Actor } from '#lib/server/landlords/current-member';
import { areaOf, shownName, theirs } from './importer';
import { toOptions, toRun } from './run-row';

const SOURCES_PER_PAGE = 25;
const PHOTOS_PER_PAGE = 20;

const summariesSchema = z.record(
  z.string(),
  z.object({ spaces: z.number(), standing: rowSchemas.import_runs().omit({ survey: true }).nullable() }),
);

const sheetSources = (actor: Actor) =>
  actor.database
    .from('sources')
    .select('*', { count: 'exact' })
    .is('removed_at', null)
    .match({ is_manual: false, ...theirs(actor) });

function nextSyncAt({ url, is_paused, sync_minutes, synced_at, imported_at }: Row<'sources'>) {
  if (!url || is_paused || !sync_minutes) return null;
  const last = Math.max(Date.parse(imported_at), Date.parse(synced_at ?? imported_at));
  return new Date(last + sync_minutes * 60_000).toISOString();
}

async function toSources(actor: Actor, rows: Row<'sources'>[]): Promise<Source[]> {
  if (rows.length === 0) return [];
  const area = areaOf(actor);
  const summaries = await resultOf(
    serviceClient().rpc('source_summaries', { source_ids: rows.map(({ id }) => id) }),
    summariesSchema,
  );
  return rows.map((row) => {
    const { spaces = 0, standing = null } = summaries[row.id] ?? {};
    return {
      id: row.id,
      area,
      name: shownName(row.name, area),
      url: row.url,
      options: toOptions(row.options),
      isSample: row.is_sample,
      isPaused: row.is_paused,
      asksContacts: row.asks_contacts,
      syncMinutes: row.sync_minutes,
      landlordEmail: row.landlord_email,
      landlordId: row.landlord_id,
      importedAt: row.imported_at,
      nextSyncAt: nextSyncAt(row),
      version: row.version,
      spaces,
      trouble: standing && standing.state !== 'published' ? toRun(standing, area) : null,
    };
  });
}

export async function getSources(actor: Actor, page: number, text = '', onlyFailing = false) {
  let query = sheetSources(actor).ilike('name', containing(text)).order('name');
  if (onlyFailing) query = query.in('id', await resultOf(actor.database.rpc('failing_sources')));
  const { rows, ...paging } = await readPage(query, page, SOURCES_PER_PAGE);
  return { sources: await toSources(actor, rows), ...paging };
}

export async function getSource(actor: Actor, id: string) {
  const rows = z.uuid().safeParse(id).success ? await resultOf(sheetSources(actor).eq('id', id)) : [];
  const [[row], [source]] = [rows, await toSources(actor, rows)];
  return row && source && { ...source, storedName: row.name };
}

/** Of a source that the page has already read as its viewer. */
export async function getSourcePhotos(source: string, page: number) {
  const range = { skip: (page - 1) * PHOTOS_PER_PAGE, take: PHOTOS_PER_PAGE };
  const photos = await resultOf(serviceClient().rpc('source_photos', { source, ...range }), sourcePhotosSchema);
  return { photos, paging: { page, pageSize: PHOTOS_PER_PAGE, total: photos.troubled } };
}

export async function getListingFlow() {
  await requireAdmin();
  return resultOf(serviceClient().rpc('listing_flow'), listingFlowSchema);
}
