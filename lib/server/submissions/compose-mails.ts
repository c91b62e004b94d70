import { z } from 'zod';
import { scheduleText } from '#lib/domain/imports/schedule';
import { listingPath } from '#lib/domain/listings/listing';
import { withFacts, type Composer } from '#lib/domain/mail/composer';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import {
  sheetApproved,
  spaceApproved,
  submissionDeclined,
  submissionNotice,
  submissionReceipt,
} from '#lib/domain/submissions/mails';
import type { Submission } from '#lib/domain/submissions/submission';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readSubmission } from './submission-row';

const about = (compose: Composer<Submission>) =>
  withFacts(z.object({ submissionId: z.string() }), async ({ submissionId }, ...site) => {
    const submission = await readSubmission(serviceClient(), submissionId);
    return submission ? compose(submission, ...site) : null;
  });

const spaceCounts = z.record(z.string(), z.object({ spaces: z.number() }));

async function approved(submission: Submission, settings: SiteSettings, siteUrl: string) {
  const { listingId, sourceId } = submission;
  const database = serviceClient();
  if (listingId) {
    const listing = await resultOf(database.from('listings').select('slug').eq('id', listingId).single());
    return spaceApproved(submission, settings, siteUrl + listingPath(listing));
  }
  if (!sourceId) return null;
  const { url, sync_minutes } = await resultOf(
    database.from('sources').select('url, sync_minutes').eq('id', sourceId).single(),
  );
  const summaries = await resultOf(database.rpc('source_summaries', { source_ids: [sourceId] }), spaceCounts);
  const spaces = summaries[sourceId]?.spaces;
  const schedule = url && sync_minutes ? scheduleText(sync_minutes) : null;
  return spaces ? sheetApproved(submission, settings, { spaces, schedule, siteUrl }) : null;
}

export const SUBMISSION_MAILS = {
  'submission-notice': about(submissionNotice),
  'submission-receipt': about(submissionReceipt),
  'submission-approved': about(approved),
  'submission-declined': about(submissionDeclined),
};
