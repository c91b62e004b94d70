import { z } from 'zod';
import { editConflict, type Done } from '#lib/domain/admin/outcome';
import { LISTING_INPUTS, type PartName } from '#lib/domain/listings/field-lists';
import { handMadeListing } from '#lib/domain/listings/hand-made-listing';
import { LISTING_PARTS, PART_NAMES } from '#lib/domain/listings/listing-parts';
import { NEW_LISTING_TEXT } from '#lib/domain/listings/listing-text';
import { editListingPath, RENT_CHANGES } from '#lib/domain/listings/managed-listing';
import { planEdit } from '#lib/domain/listings/plan-edit';
import { readListingForm, sentText } from '#lib/domain/listings/read-listing-form';
import { createdListingSchema } from '#lib/domain/listings/shapes';
import { titleOf } from '#lib/domain/listings/wording';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { keysOf } from '#lib/domain/shapes';
import { resultOf } from '#lib/gateways/supabase/result';
import { changedFields } from '#lib/server/admin/changed-fields';
import type { Admin } from '#lib/server/admin/current-admin';
import { findListingToEdit } from './admin-queries';

const editSchema = z.object({
  version: z.coerce.number().int(),
  release: z.enum(PART_NAMES).optional(),
  rentChange: keysOf(RENT_CHANGES).default('correction'),
});
const labelsOf = (names: PartName[]) =>
  new Intl.ListFormat('en').format(names.map((name) => LISTING_PARTS[name].label));

const heldNote = async (admin: Admin, id: string) =>
  (await findListingToEdit(admin, id))?.heldRents
    ? ' The rent looks mistyped, and is not shown until you confirm it.'
    : '';

export async function addListing(admin: Admin, fields: Record<string, unknown>): Promise<Done> {
  const data = readListingForm({ ...NEW_LISTING_TEXT, ...sentText(fields) }, new Date(), LISTING_INPUTS);
  const listing = { new_id: crypto.randomUUID(), ...handMadeListing(data), pictures: [] };
  const { id, sampleCleared } = await resultOf(admin.database.rpc('create_listing', listing), createdListingSchema);
  const href = editListingPath(id);
  return {
    done: `Listed ${titleOf(data)}${sampleCleared ? ', and removed the sample data' : ''}.${await heldNote(admin, id)}`,
    href,
    redirect: href,
  };
}

export async function saveListing(admin: Admin, fields: Record<string, unknown>): Promise<Done> {
  const { version, release, rentChange } = parseInput(editSchema, fields);
  const listing = await findListingToEdit(admin, fields.id);
  if (!listing) throw new Refusal('This listing no longer exists.', { status: 404 });
  if (listing.version !== version) throw editConflict();

  const edit = { typed: sentText(changedFields(fields)), release };
  const { edited, freed, changes, released } = planEdit(listing, edit, new Date());
  if (edited.length + freed.length === 0) throw new Refusal('There is nothing to save: no value has changed.');
  await resultOf(
    admin.database.rpc('edit_listings', {
      listing_ids: [listing.id],
      changes,
      released,
      version,
      rent_change: rentChange,
    }),
  );

  const what = [
    edited.length > 0 && `changed the ${labelsOf(edited)}`,
    freed.length > 0 && `went back to the sheet’s ${labelsOf(freed)}`,
  ];
  return {
    done: `${titleOf(listing)}: ${what.filter(Boolean).join(', and ')}.${await heldNote(admin, listing.id)}`,
    href: editListingPath(listing.id),
  };
}
