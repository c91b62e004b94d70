import type { PostgrestSingleResponse } from '@supabase/supabase-js';
import type { ZodType } from 'zod';
import { Refusal } from '#lib/domain/refusal';

type Query<T> = { retry(enabled: boolean): PromiseLike<PostgrestSingleResponse<T>> };

/**
 * Runs a query once and throws on failure, so that an outage is never cached as an empty answer.
 * A function refuses with `raise sqlstate 'PT4xx'`, and names the field at fault in its hint.
 * The generated types say nothing of what is inside JSON, so a query that gives JSON comes with its schema.
 */
export function resultOf<T>(query: Query<T>): Promise<T>;
export function resultOf<T>(query: Query<unknown>, schema: ZodType<T>): Promise<T>;
export async function resultOf(query: Query<unknown>, schema?: ZodType) {
  const { data, error } = await query.retry(false);
  if (!error) return schema ? schema.parse(data) : data;
  const status = /^PT(4\d\d)$/.exec(error.code)?.[1];
  if (status) throw new Refusal(error.message, { status: Number(status), field: error.hint || undefined });
  throw new Error(`Database request failed: ${error.message}`);
}
