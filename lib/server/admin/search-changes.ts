import { z } from 'zod';
import type { Client } from '#lib/gateways/supabase/clients';
import { rowSchemas, type Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';

const PAGE_SIZE = 50;

export type Change = Row<'admin_changes'>;

const searchAdminChangesResult = z.object({ total: z.number(), rows: z.array(rowSchemas.admin_changes()) });

/** Changes that have every word in their summary or in their admin's address. */
export async function searchChanges(database: Client, words: string, page: number) {
  const query = { words, skip: (page - 1) * PAGE_SIZE, take: PAGE_SIZE };
  const found = await resultOf(database.rpc('search_admin_changes', query), searchAdminChangesResult);
  return { ...found, page, pageSize: PAGE_SIZE };
}
