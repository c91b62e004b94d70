import type { PostgrestSingleResponse } from '@supabase/supabase-js';
import type { ZodType } from 'zod';
import { Refusal } from '#lib/domain/refusal';

type Query<T> = { retry(enabled: boolean): PromiseLike<PostgrestSingleResponse<T>> };

/** A deadlock, a lock that was not given in time, and a failure to serialise. Each undoes the request's transaction. */
const CLASHES = ['40P01', '55P03', '40001'];
/** No function may hold its locks for longer. */
const PATIENCE_MS = 60_000;

/** Repeats a request that clashed with another. Any other failure may have been committed, so it is not repeated. */
async function patiently(query: Query<unknown>) {
  const deadline = Date.now() + PATIENCE_MS;
  for (let longestPause = 50; ; longestPause = Math.min(longestPause * 2, 2000)) {
    const reply = await query.retry(false);
    if (!CLASHES.includes(reply.error?.code ?? '') || Date.now() > deadline) return reply;
    await new Promise((resolve) => setTimeout(resolve, Math.random() * longestPause));
  }
}

/**
 * Runs a query and throws on failure, so that an outage is never cached as an empty answer.
 * A function refuses with `raise sqlstate 'PT4xx'`, and names the field at fault in its hint.
 * The generated types say nothing of what is inside JSON, so a query that gives JSON comes with its schema.
 */
export function resultOf<T>(query: Query<T>): Promise<T>;
export function resultOf<T>(query: Query<unknown>, schema: ZodType<T>): Promise<T>;
export async function resultOf(query: Query<unknown>, schema?: ZodType) {
  const { data, error } = await patiently(query);
  if (!error) return schema ? schema.parse(data) : data;
  const status = /^PT(4\d\d)$/.exec(error.code)?.[1];
  if (status) throw new Refusal(error.message, { status: Number(status), field: error.hint || undefined });
  throw new Error(`Database request failed: ${error.message}`);
}
