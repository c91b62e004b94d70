import { keysOf } from '#lib/domain/shapes';
import { SUBMISSION_STATUSES } from '#lib/domain/submissions/submission';
import { containing } from '#lib/gateways/supabase/containing';
import { readPage } from '#lib/gateways/supabase/read-page';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireAdmin } from '#lib/server/admin/session';
import { readSubmission, toSubmission } from './submission-row';

const SUBMISSIONS_PER_PAGE = 25;

export async function getSubmissions(wanted: string | null, text: string, page: number) {
  const { database } = await requireAdmin();
  const status = keysOf(SUBMISSION_STATUSES).catch('pending').parse(wanted);
  let query = database.from('submissions').select('*', { count: 'exact' }).eq('status', status);
  if (text) query = query.like('search_text', containing(text.toLowerCase()));
  const { rows, ...paging } = await readPage(
    query.order('created_at', { ascending: false }).order('id'),
    page,
    SUBMISSIONS_PER_PAGE,
  );
  return { status, submissions: rows.map(toSubmission), ...paging };
}

/** A submission, with the listing that it became or the import of it that is under way. */
export async function getSubmission(id: string) {
  const { database } = await requireAdmin();
  const submission = await readSubmission(database, id);
  if (!submission) return null;
  const [[listing], [run]] = await Promise.all([
    submission.listingId ? resultOf(database.from('listings').select('slug').eq('id', submission.listingId)) : [],
    resultOf(database.from('import_runs').select('id').eq('submission_id', id).is('finished_at', null).limit(1)),
  ]);
  return { submission, listing, runId: run?.id };
}
