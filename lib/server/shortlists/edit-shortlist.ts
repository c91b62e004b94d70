import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import {
  entrySchema,
  listingIdsSchema,
  noteSchema,
  renameSchema,
  spaceLinkSchema,
  spaceSchema,
  voteSchema,
} from '#lib/domain/shortlists/forms';
import { MAX_NOTES } from '#lib/domain/shortlists/limits';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { getListingPage } from '#lib/server/listings/queries';
import { requireEditor, requirePerson } from './access';

export type Fields = Record<string, unknown>;

async function listingAt(fields: Fields) {
  const [, slug] = /\/listings\/([a-z\d-]{1,120})(?:[/?#\s]|$)/.exec(parseInput(spaceLinkSchema, fields).address) ?? [];
  const current = slug && (await resultOf(serviceClient().rpc('listing_slug', { reference: slug })));
  const page = current ? await getListingPage(current) : null;
  if (!page) throw new Refusal('That is not the link of a space on this site.', { field: 'address' });
  return page.listing.id;
}

/** By the link of a space's page, or by ids. */
export async function addSpaces(fields: Fields) {
  const { list, personId: person } = await requirePerson(fields.token);
  const ids = 'address' in fields ? [await listingAt(fields)] : parseInput(listingIdsSchema, fields).listingIds;
  const added = await resultOf(serviceClient().rpc('add_to_shortlist', { list, listing_ids: ids, person }));
  if (added === 0) throw new Refusal('That space is no longer on the site.', { status: 404 });
  return added;
}

export async function setRemoved(fields: Fields) {
  const { list } = await requirePerson(fields.token);
  const { spaceId: space, isRemoved: removed } = parseInput(spaceSchema, fields);
  await resultOf(serviceClient().rpc('set_shortlist_space', { list, space, removed }));
}

export async function castVote(fields: Fields) {
  const { list, personId: person } = await requirePerson(fields.token);
  const { spaceId: space, vote } = parseInput(voteSchema, fields);
  const given = vote === 'none' ? undefined : vote;
  await resultOf(serviceClient().rpc('vote_on_shortlist', { list, space, person, given }));
}

export async function addNote(fields: Fields) {
  const { list, personId: person } = await requirePerson(fields.token);
  const { spaceId: space, note: words } = parseInput(noteSchema, fields);
  await resultOf(serviceClient().rpc('add_shortlist_note', { list, space, person, words, most: MAX_NOTES }));
}

/** A note or a photo. */
export async function deleteEntry(fields: Fields) {
  const { list, role, personId } = await requireEditor(fields.token);
  const { entryId: entry } = parseInput(entrySchema, fields);
  const request = { list, entry, is_owner: role === 'owner', person: personId ?? undefined };
  await resultOf(serviceClient().rpc('delete_from_shortlist', request));
}

export async function renameShortlist(fields: Fields) {
  const { list } = await requireEditor(fields.token);
  const { title, was } = parseInput(renameSchema, fields);
  const lists = () => serviceClient().from('shortlists');
  const change = { title, changed_at: new Date().toISOString() };
  const renamed = await resultOf(lists().update(change).match({ id: list, title: was }).select('id'));
  if (renamed.length > 0) return;
  const [now] = await resultOf(lists().select('title').eq('id', list));
  if (now && now.title !== title)
    throw new Refusal(`Someone has just named it “${now.title}”, so yours was not saved.`, { status: 409 });
}
