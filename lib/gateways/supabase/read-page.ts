import type { PostgrestResponse } from '@supabase/supabase-js';

const PAST_THE_END = 'PGRST103';

type Query<Row> = { range(from: number, to: number): PromiseLike<PostgrestResponse<Row>> };

/** One page of a query that was selected with `{count: 'exact'}`. A page past the end is empty, with the true total. */
export async function readPage<Row>(query: Query<Row>, page: number, pageSize: number) {
  const reply = await query.range((page - 1) * pageSize, page * pageSize - 1);
  // That refusal carries no count.
  const { count, error } = reply.error?.code === PAST_THE_END ? await query.range(0, 0) : reply;
  if (error) throw new Error(`Database request failed: ${error.message}`);
  return { rows: reply.data ?? [], total: count ?? 0, page, pageSize };
}
