import { z } from 'zod';
import type { Client } from '#lib/gateways/supabase/clients';
import { readPage } from '#lib/gateways/supabase/read-page';
import { resultOf } from '#lib/gateways/supabase/result';
import { recipientOf, unwantedMail } from '#lib/server/mail/read-outbox';
import { WORKERS, type Worker } from './workers';

const PAGE_SIZE = 10;

const jobCountsResult = z.array(
  z.object({
    waiting: z.number(),
    done: z.number(),
    failed: z.number(),
    retrying: z.number(),
    kind: z.string(),
    last_done_at: z.string().nullable(),
  }),
);

/** `isHeld` means that what a kind needs is not set up, so its jobs wait. Mail is counted as in the outbox. */
export async function readJobCounts(database: Client) {
  const workers: Record<string, Worker | undefined> = WORKERS;
  const counts = await resultOf(database.rpc('job_counts'), jobCountsResult);
  const mail = counts.find(({ kind }) => kind === 'mail');
  if (mail)
    for (const { last_error } of await unwantedMail(database)) mail[last_error === null ? 'waiting' : 'retrying']--;
  const isHeld = async (worker?: Worker) => worker?.isReady?.() === false || (await worker?.mayResume?.()) === false;
  return Promise.all(counts.map(async (row) => ({ ...row, isHeld: await isHeld(workers[row.kind]) })));
}

/** Jobs whose last try failed and that are not dismissed, newest first. */
export async function readTroubledJobs(database: Client, page: number) {
  const jobs = database.from('jobs').select('*', { count: 'exact' }).neq('state', 'done').not('last_error', 'is', null);
  const { rows, ...paging } = await readPage(
    jobs.eq('is_dismissed', false).order('created_at', { ascending: false }).order('key'),
    page,
    PAGE_SIZE,
  );
  const named = rows.map(async (job) => ({
    ...job,
    recipient: job.kind === 'mail' ? await recipientOf(job) : undefined,
  }));
  return { ...paging, rows: await Promise.all(named) };
}
