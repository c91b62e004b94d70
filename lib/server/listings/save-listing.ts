import { z } from 'zod';
import { editConflict, type Done } from '#lib/domain/admin/outcome';
import { LISTING_INPUTS } from '#lib/domain/listings/field-lists';
import { handMadeListing } from '#lib/domain/listings/hand-made-listing';
import { PART_NAMES, partLabels } from '#lib/domain/listings/listing-parts';
import { NEW_LISTING_TEXT } from '#lib/domain/listings/listing-text';
import { editListingPath, RENT_CHANGES } from '#lib/domain/listings/managed-listing';
import { nothingToSave, planEdit } from '#lib/domain/listings/plan-edit';
import { readListingForm, sentText } from '#lib/domain/listings/read-listing-form';
import { createdListingSchema } from '#lib/domain/listings/shapes';
import { titleOf } from '#lib/domain/listings/wording';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { keysOf } from '#lib/domain/shapes';
import { resultOf } from '#lib/gateways/supabase/result';
import { changedFields } from '#lib/server/admin/changed-fields';
import { isMember, type Actor } from '#lib/server/landlords/current-member';
import { addOwnSpace, saveOwnSpace } from '#lib/server/spaces/save-own-space';
import { findListingToEdit } from './admin-queries';
import { heldNote } from './held-note';

const editSchema = z.object({
  version: z.coerce.number().int(),
  release: z.enum(PART_NAMES).optional(),
  rentChange: keysOf(RENT_CHANGES).default('correction'),
});

export async function addListing(actor: Actor, fields: Record<string, unknown>): Promise<Done> {
  if (isMember(actor)) return addOwnSpace(actor, fields);
  const data = readListingForm({ ...NEW_LISTING_TEXT, ...sentText(fields) }, new Date(), LISTING_INPUTS);
  const listing = { new_id: crypto.randomUUID(), ...handMadeListing(data), pictures: [] };
  const { id, sampleCleared } = await resultOf(actor.database.rpc('create_listing', listing), createdListingSchema);
  const href = editListingPath(id);
  return {
    done: `Listed ${titleOf(data)}${sampleCleared ? ', and removed the sample data' : ''}.${await heldNote(actor, id)}`,
    href,
    redirect: href,
  };
}

export async function saveListing(actor: Actor, fields: Record<string, unknown>): Promise<Done> {
  const { version, release, rentChange } = parseInput(editSchema, fields);
  const listing = await findListingToEdit(actor, fields.id);
  if (!listing) throw new Refusal('This listing no longer exists.', { status: 404 });
  if (listing.version !== version) throw editConflict();

  const edit = { typed: sentText(changedFields(fields)), release };
  if (isMember(actor)) return saveOwnSpace(actor, listing, { ...edit, rentChange }, fields);
  const { edited, freed, changes, released } = planEdit(listing, edit, new Date());
  if (edited.length + freed.length === 0) throw nothingToSave();
  await resultOf(
    actor.database.rpc('edit_listings', {
      listing_ids: [listing.id],
      changes,
      released,
      version,
      rent_change: rentChange,
    }),
  );

  const what = [
    edited.length > 0 && `changed the ${partLabels(edited)}`,
    freed.length > 0 && `went back to the sheet’s ${partLabels(freed)}`,
  ];
  return {
    done: `${titleOf(listing)}: ${what.filter(Boolean).join(', and ')}.${await heldNote(actor, listing.id)}`,
    href: editListingPath(listing.id),
  };
}
