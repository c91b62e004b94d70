import { z } from 'zod';
import { plural } from '#lib/domain/format';
import { jobLabel } from '#lib/domain/jobs/wording';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { LEASE_SECONDS } from './run-jobs';

const JOBS_PAGE = '/admin/testing#jobs';
const choiceSchema = z.object({ kind: z.string().regex(/^[\w-]{1,60}$/), id: z.guid().optional() });

/** With an id, that job. Without, every failed job of the kind. */
function readChoice(input: unknown) {
  const { kind, id } = parseInput(choiceSchema, input);
  return { kind, choice: id ? { only_id: id } : { only_kind: kind } };
}

export async function retryJobs({ database }: Admin, input: unknown) {
  const { kind, choice } = readChoice(input);
  const retried = await resultOf(database.rpc('retry_jobs', { lease_seconds: LEASE_SECONDS, ...choice }));
  if (retried === 0) throw new Refusal('Nothing to do: it is finished, or will be tried again within two minutes.');
  return { done: `${jobLabel(kind)}: ${plural(retried, 'job')} queued again.`, href: JOBS_PAGE };
}

export async function dismissJobs({ database }: Admin, input: unknown) {
  const { kind, choice } = readChoice(input);
  const dismissed = await resultOf(database.rpc('dismiss_jobs', choice));
  if (dismissed === 0)
    throw new Refusal('Nothing to do: only a job that was given up can be dismissed, and only once.');
  return { done: `${jobLabel(kind)}: ${plural(dismissed, 'job')} dismissed.`, href: JOBS_PAGE };
}
