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

async function approved(submission: Submission, settings: SiteSettings, siteUrl: string) {
  const { listingId, sourceId, outcome } = submission;
  const database = serviceClient();
  if (listingId) {
    const listing = await resultOf(
      database.from('listings').select('slug, is_public, rent_hold').eq('id', listingId).single(),
    );
    const made = { url: siteUrl + listingPath(listing), isRentHeld: listing.rent_hold !== null };
    return listing.is_public ? spaceApproved(submission, settings, made) : null;
  }
  if (!sourceId || !outcome) return null;
  const { url, sync_minutes, removed_at } = await resultOf(
    database.from('sources').select('url, sync_minutes, removed_at').eq('id', sourceId).single(),
  );
  const schedule = url && sync_minutes ? scheduleText(sync_minutes) : null;
  return removed_at ? null : sheetApproved(submission, settings, { outcome, schedule, siteUrl });
}

export const SUBMISSION_MAILS = {
  'submission-notice': about(submissionNotice),
  'submission-receipt': about(submissionReceipt),
  'submission-approved': about(approved),
  'submission-declined': about(submissionDeclined),
};
