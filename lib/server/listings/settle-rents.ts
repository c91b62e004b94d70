import { z } from 'zod';
import type { Done } from '#lib/domain/admin/outcome';
import { editListingPath, RENT_CHANGES } from '#lib/domain/listings/managed-listing';
import { titleOf } from '#lib/domain/listings/wording';
import { parseInput } from '#lib/domain/parse-input';
import { keysOf } from '#lib/domain/shapes';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { findListingToEdit } from './admin-queries';

const figure = z.coerce
  .number()
  .transform((value) => value || null)
  .prefault(0);
const confirmationSchema = z.object({ id: z.guid(), monthly_rent: figure, reduced_rent: figure, square_feet: figure });
const reclassingSchema = z.object({ id: z.guid(), change: z.coerce.number().int(), kind: keysOf(RENT_CHANGES) });

async function doneTo(admin: Admin, id: string, what: string): Promise<Done> {
  const listing = await findListingToEdit(admin, id);
  return { done: listing ? `${titleOf(listing)}: ${what}.` : `${what}.`, href: editListingPath(id) };
}

/** The form names the figures that it showed, and only those are confirmed. */
export async function confirmRent(admin: Admin, fields: unknown): Promise<Done> {
  const { id, ...seen } = parseInput(confirmationSchema, fields);
  await resultOf(admin.database.rpc('confirm_listing_rent', { listing: id, seen }));
  return doneTo(admin, id, 'confirmed the rent');
}

export async function reclassifyRentChange(admin: Admin, fields: unknown): Promise<Done> {
  const { id, change, kind } = parseInput(reclassingSchema, fields);
  const corrects = kind === 'correction';
  await resultOf(admin.database.rpc('edit_listing_history', { listing: id, event_id: change, corrects }));
  return doneTo(
    admin,
    id,
    corrects ? 'marked a price change as a correction' : 'marked a correction as a price change',
  );
}
