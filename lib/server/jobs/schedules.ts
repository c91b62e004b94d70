import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { queueDueBulletins } from '#lib/server/alerts/bulletin-job';
import { queueContactRound } from '#lib/server/confirmations/rounds';
import { forgetOldMessages, tendConversations } from '#lib/server/conversations/tend-conversations';
import { queueWeeklyFigures } from '#lib/server/figures/weekly-job';
import { forgetSentForms } from '#lib/server/http/once';
import { forgetImportedSheets } from '#lib/server/imports/sheet-files';
import { purgeOldApplications } from '#lib/server/applications/purge';
import { tendSealedData } from '#lib/server/applications/seal-format-one';
import { queueCheckoutChecks } from '#lib/server/ledger/sync-checkout';
import { deleteAbandonedTransfers } from '#lib/server/backups/transfers';
import { forgetExpiredLinks } from '#lib/server/landlords/links';
import { readWaitingFacts } from '#lib/server/listings/read-facts';
import { tendOffers } from '#lib/server/offers/tend-offers';
import { queueDueSyncs } from '#lib/server/records/sync-job';
import { forgetOldShortlists } from '#lib/server/shortlists/forget-old-shortlists';
import { forgetOldProposals } from '#lib/server/spaces/landlord-photos';
import { forgetSubmittedFiles } from '#lib/server/submissions/submitted-files';
import { forgetOldRecords } from '#lib/server/tracking/forget-old-records';
import { deleteAbandonedUploads } from '#lib/server/uploads/abandoned';
import { forgetOldPosts } from '#lib/server/wanted/forget-old-posts';
import { queueMatching } from '#lib/server/wanted/match-job';
import { judgeLots } from '#lib/server/zoning/judge-lots';

/** Every instance calls each of these about once a minute, so each is quick and safe to repeat. Slow work is a job. */
export const SCHEDULES: Record<string, (now: Date) => Promise<unknown>> = {
  'expired-rows': () => resultOf(serviceClient().rpc('delete_expired_rows')),
  'sent-forms': forgetSentForms,
  'sign-in-links': forgetExpiredLinks,
  'old-visits': forgetOldRecords,
  'old-shortlists': forgetOldShortlists,
  'ask-contacts': queueContactRound,
  'weekly-figures': queueWeeklyFigures,
  'coming-soon': () => resultOf(serviceClient().rpc('open_due_listings')),
  'read-facts': readWaitingFacts,
  bulletins: queueDueBulletins,
  'match-posts': queueMatching,
  'old-posts': forgetOldPosts,
  uploads: deleteAbandonedUploads,
  imports: () => resultOf(serviceClient().rpc('tend_imports')),
  'imported-sheets': forgetImportedSheets,
  'submitted-files': forgetSubmittedFiles,
  'old-proposals': forgetOldProposals,
  'unused-photos': () => resultOf(serviceClient().rpc('queue_photo_sweep')),
  'city-records': queueDueSyncs,
  'zoning-verdicts': judgeLots,
  conversations: tendConversations,
  tours: () => resultOf(serviceClient().rpc('tend_tours')),
  offers: tendOffers,
  'old-messages': forgetOldMessages,
  'old-applications': purgeOldApplications,
  keys: tendSealedData,
  transfers: deleteAbandonedTransfers,
  promotions: () => resultOf(serviceClient().rpc('tend_promotions')),
  checkouts: queueCheckoutChecks,
};
