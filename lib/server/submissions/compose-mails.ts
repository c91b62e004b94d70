import { z } from 'zod';
import { scheduleText } from '#lib/domain/imports/schedule';
import { invitationText } from '#lib/domain/landlords/access-mails';
import { listingPath } from '#lib/domain/listings/listing';
import { withFacts, type Composer } from '#lib/domain/mail/composer';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import {
  inWorkspaceText,
  sheetApproved,
  spaceApproved,
  submissionDeclined,
  submissionForWorkspace,
  submissionNotice,
  submissionReceipt,
} from '#lib/domain/submissions/mails';
import type { Submission } from '#lib/domain/submissions/submission';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { invitationLink } from '#lib/server/landlords/links';
import { workspaceOf } from '#lib/server/landlords/queries';
import { readSubmission } from './submission-row';

const about = (compose: Composer<Submission>) =>
  withFacts(z.object({ submissionId: z.string() }), async ({ submissionId }, ...site) => {
    const submission = await readSubmission(serviceClient(), submissionId);
    return submission ? compose(submission, ...site) : null;
  });

async function workspaceText(submission: Submission, siteUrl: string) {
  const workspace = await workspaceOf(submission.email);
  if (!workspace) return null;
  if (!workspace.invitationId) return inWorkspaceText(submission, siteUrl);
  const link = await invitationLink(workspace.invitationId, siteUrl);
  return link ? invitationText(link.url, link.expiresAt, siteUrl) : null;
}

const forWorkspace = withFacts(
  z.object({ submissionId: z.string(), memberId: z.string() }),
  async ({ submissionId, memberId }, ...site) => {
    const submission = await readSubmission(serviceClient(), submissionId);
    const [member] = await resultOf(serviceClient().from('landlord_members').select('email').eq('id', memberId));
    return member && submission?.status === 'approved'
      ? submissionForWorkspace(submission, member.email, ...site)
      : null;
  },
);

async function approved(submission: Submission, settings: SiteSettings, siteUrl: string) {
  const { listingId, sourceId, outcome } = submission;
  const database = serviceClient();
  const workspace = await workspaceText(submission, siteUrl);
  if (listingId) {
    const listing = await resultOf(
      database.from('listings').select('slug, is_public, rent_hold').eq('id', listingId).single(),
    );
    const made = { url: siteUrl + listingPath(listing), isRentHeld: listing.rent_hold !== null, workspace };
    return listing.is_public ? spaceApproved(submission, settings, made) : null;
  }
  if (!sourceId || !outcome) return null;
  const { url, sync_minutes, removed_at } = await resultOf(
    database.from('sources').select('url, sync_minutes, removed_at').eq('id', sourceId).single(),
  );
  const schedule = url && sync_minutes ? scheduleText(sync_minutes) : null;
  return removed_at ? null : sheetApproved(submission, settings, { outcome, schedule, siteUrl, workspace });
}

export const SUBMISSION_MAILS = {
  'submission-notice': about(submissionNotice),
  'submission-receipt': about(submissionReceipt),
  'submission-approved': about(approved),
  'submission-for-workspace': forWorkspace,
  'submission-declined': about(submissionDeclined),
};
