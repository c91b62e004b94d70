import { spaceIdentity } from '#lib/domain/listings/identity';
import { isRefusal } from '#lib/domain/refusal';
import { keysOf } from '#lib/domain/shapes';
import { readSpace } from '#lib/domain/submissions/read-space';
import { SUBMISSION_STATUSES, type Submission } from '#lib/domain/submissions/submission';
import { containing } from '#lib/gateways/supabase/containing';
import { readPage } from '#lib/gateways/supabase/read-page';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireAdmin } from '#lib/server/admin/session';
import { workspaceOf } from '#lib/server/landlords/queries';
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

function spaceKeyOf({ space, ...landlord }: Submission) {
  try {
    return space && spaceIdentity(readSpace(space, landlord, new Date()).space).spaceKey;
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}

/** A submission, with the listing that it became or would take over, or the import of it that is under way. */
export async function getSubmission(id: string) {
  const { database } = await requireAdmin();
  const submission = await readSubmission(database, id);
  if (!submission) return null;
  const spaceKey = submission.status === 'pending' && spaceKeyOf(submission);
  const [[listing], [run], [same], workspace] = await Promise.all([
    submission.listingId ? resultOf(database.from('listings').select('slug').eq('id', submission.listingId)) : [],
    resultOf(database.from('import_runs').select('id').eq('submission_id', id).is('finished_at', null).limit(1)),
    spaceKey ? resultOf(database.rpc('listing_of_space', { wanted_key: spaceKey })) : [],
    workspaceOf(submission.email),
  ]);
  return { submission, listing, runId: run?.id, same, workspace: workspace?.isSample ? null : workspace };
}
