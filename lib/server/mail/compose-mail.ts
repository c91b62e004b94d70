import { z } from 'zod';
import type { Composer } from '#lib/domain/mail/composer';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { settings as environment } from '#lib/gateways/settings';
import type { Row } from '#lib/gateways/supabase/database-types';
import { composeResetMail } from '#lib/server/admin/reset-links';
import { ALERT_TEMPLATES } from '#lib/server/alerts/compose-mails';
import { APPLICATION_MAILS } from '#lib/server/applications/mails';
import { ARTIST_TEMPLATES } from '#lib/server/artists/mail-templates';
import { composeBackupFailure } from '#lib/server/backups/failure-mail';
import { CONFIRMATION_MAILS } from '#lib/server/confirmations/confirmation-mails';
import { CONVERSATION_MAILS } from '#lib/server/conversations/conversation-mails';
import { OFFER_MAILS } from '#lib/server/offers/offer-mails';
import { IMPORT_MAILS } from '#lib/server/imports/compose-mails';
import { composeWeeklyMail } from '#lib/server/figures/compose-weekly-mail';
import { LEAD_MAILS } from '#lib/server/inquiries/lead-mails';
import { PROMOTION_MAILS } from '#lib/server/promotions/mails';
import { REVIEW_MAILS } from '#lib/server/spaces/review-mails';
import { LINK_MAILS } from '#lib/server/landlords/links';
import { composeOwnersLink } from '#lib/server/shortlists/manage-links';
import { SUBMISSION_MAILS } from '#lib/server/submissions/compose-mails';
import { TOUR_MAILS } from '#lib/server/tours/tour-mails';
import { WANTED_MAILS } from '#lib/server/wanted/compose-mails';

const TEMPLATES: Record<string, Composer<unknown>> = {
  ...ARTIST_TEMPLATES,
  ...LEAD_MAILS,
  ...TOUR_MAILS,
  ...CONVERSATION_MAILS,
  ...OFFER_MAILS,
  ...CONFIRMATION_MAILS,
  'weekly-figures': composeWeeklyMail,
  ...ALERT_TEMPLATES,
  ...WANTED_MAILS,
  'shortlist-link': composeOwnersLink,
  ...IMPORT_MAILS,
  ...SUBMISSION_MAILS,
  ...REVIEW_MAILS,
  ...APPLICATION_MAILS,
  ...PROMOTION_MAILS,
  ...LINK_MAILS,
  'backup-failed': composeBackupFailure,
  'password-reset': composeResetMail,
};

const named = z.object({ template: z.string() });

export const templateOf = ({ payload }: Pick<Row<'jobs'>, 'payload'>) =>
  String(named.safeParse(payload).data?.template);

/** A mail job holds facts, not text, so mail that waited goes to the leasing address of the day it is sent. */
export async function composeMail(job: Row<'jobs'>, settings: SiteSettings) {
  const template = templateOf(job);
  const compose = TEMPLATES[template];
  if (!compose) throw new Error(`There is no mail template named ${template}`);
  return compose(job.payload, settings, environment().SITE_URL);
}
