import { z } from 'zod';
import { ROLES } from '#lib/domain/submissions/form';
import { heldPhotosSchema, sheetOutcomeSchema, storedSpaceSchema } from '#lib/domain/submissions/shapes';
import type { Submission } from '#lib/domain/submissions/submission';
import type { Client } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';

export const toSubmission = (row: Row<'submissions'>): Submission => ({
  id: row.id,
  kind: row.kind,
  status: row.status,
  title: row.title,
  name: row.name,
  company: row.company,
  email: row.email,
  phone: row.phone,
  role: z.enum(ROLES).parse(row.role),
  notes: row.notes,
  brand: row.brand,
  space: row.space === null ? null : storedSpaceSchema.parse(row.space),
  photos: heldPhotosSchema.parse(row.photos),
  sheetUrl: row.sheet_url,
  sheetFile: row.sheet_file,
  rowCount: row.row_count,
  outcome: sheetOutcomeSchema.nullable().parse(row.outcome),
  fileKeptUntil: row.file_kept_until,
  listingId: row.listing_id,
  sourceId: row.source_id,
  reply: row.reply,
  version: row.version,
  createdAt: row.created_at,
  decidedAt: row.decided_at,
});

export async function readSubmission(database: Client, id: unknown) {
  const wanted = z.guid().safeParse(id).data;
  const [row] = wanted ? await resultOf(database.from('submissions').select().eq('id', wanted)) : [];
  return row && toSubmission(row);
}
