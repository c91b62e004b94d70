import * as z from 'zod/mini';
import { editConflict, type Done } from '#lib/domain/admin/outcome';
import { contactShape, MAX_PICTURE_BYTES, note, profileShape, worksOf } from '#lib/domain/artists/artist-form';
import { DECISIONS, reviewPath, type ArtistStatus } from '#lib/domain/artists/review';
import { slugOf } from '#lib/domain/slug-of';
import type { StoredWork } from '#lib/domain/artists/shapes';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { uploadSchemaOf } from '#lib/domain/uploads/schemas';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { contactColumns, profileColumns } from './artist-row';
import { holdUpload, showWork, withNewPictures } from './pictures';
import { readArtist } from './read-artist';

type Fields = Record<string, FormDataEntryValue>;

const LONGEST_SLUG = 80;
const VERBS = { pending: 'Saved', published: 'Published', unpublished: 'Unpublished', declined: 'Declined' };

const shownSchema = z.object({ id: z.guid(), version: z.coerce.number() });
const editsSchema = z.object({
  ...profileShape,
  // A picture is a new upload, or `kept` from that place in the stored portfolio.
  works: worksOf({ upload: z.optional(uploadSchemaOf(MAX_PICTURE_BYTES)), kept: z.optional(z.int()) }),
  note,
});

/** Saves the edits, and the decision too when the form names one. */
export async function saveArtist({ database }: Admin, fields: Fields): Promise<Done> {
  const { id, version } = parseInput(shownSchema, fields);
  const artist = await readArtist(database, id);
  if (artist?.version !== version) throw editConflict();

  const decision = (Object.keys(DECISIONS[artist.status]) as ArtistStatus[]).find((next) => next === fields.decision);
  if (fields.decision && !decision) throw new Refusal('That cannot be done to this profile.');
  const status = decision ?? artist.status;
  const form = parseInput(editsSchema, { ...fields, works: JSON.parse(String(fields.works)) });
  const contact =
    artist.contact && parseInput(z.object(contactShape), { ...fields, showContact: 'showContact' in fields });

  await withNewPictures(async (made) => {
    const portfolio: StoredWork[] = [];
    for (const [index, { caption, upload, kept = -1 }] of form.works.entries()) {
      const picture = upload ? { held: await holdUpload(upload, index, made) } : artist.portfolio[kept];
      if (!picture) throw new Refusal(`Picture ${index + 1} has been deleted. Remove it here too.`, { field: 'works' });
      portfolio.push(await showWork({ ...picture, caption }, status === 'published', made));
    }
    const slug = slugOf(form.name, LONGEST_SLUG) || 'artist';
    await resultOf(
      database.rpc('save_artist', {
        shown_version: version,
        profile: { ...profileColumns(form), id, status, slug, portfolio },
        contact: contact ? contactColumns(contact) : {},
        note: form.note ?? '',
      }),
    );
  });
  return { done: `${decision ? VERBS[decision] : 'Saved'} the profile of ${form.name}.`, href: reviewPath(id) };
}

export async function deleteArtist({ database }: Admin, fields: Fields): Promise<Done> {
  const { id, version } = parseInput(shownSchema, fields);
  const name = await resultOf(database.rpc('delete_artist', { artist_id: id, shown_version: version }));
  return { done: `Deleted the profile of ${name}.`, redirect: '/admin/artists' };
}
