import { z } from 'zod';
import type { RetryPolicy } from '#lib/domain/jobs/back-off';
import { canGeocode } from '#lib/gateways/geosearch';
import { canSendMail } from '#lib/gateways/mail';
import { canAskStripe } from '#lib/gateways/stripe';
import type { Row } from '#lib/gateways/supabase/database-types';
import { compileBulletins } from '#lib/server/alerts/bulletin-job';
import { askContacts } from '#lib/server/confirmations/rounds';
import { sumUpWeek } from '#lib/server/figures/weekly-job';
import { discardPictures, picturesSchema } from '#lib/server/artists/pictures';
import { IMPORT_ATTEMPTS, runImportJob } from '#lib/server/imports/import-job';
import { discardDocument } from '#lib/server/applications/documents';
import { sealDocument } from '#lib/server/applications/seal-format-one';
import { reconcileCheckout } from '#lib/server/ledger/sync-checkout';
import { readWaitingFacts } from '#lib/server/listings/read-facts';
import { deliverMail, isUndeliverable } from '#lib/server/mail/deliver-mail';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';
import { eraseFiles } from '#lib/server/people/files';
import { copyPhoto } from '#lib/server/photos/copy-photo';
import { deleteUnusedPhotos } from '#lib/server/photos/delete-unused-photos';
import { geocodeBuilding } from '#lib/server/places/geocode-building';
import { runSyncJob, SYNC_ATTEMPTS } from '#lib/server/records/sync-job';
import { matchPosts } from '#lib/server/wanted/match-job';

export type Worker = RetryPolicy & {
  batchSize: number;
  isReady?(): boolean;
  /** Whether another try would fail in the same way. */
  isFinal?(error: unknown): boolean;
  /** Whether what the jobs that were held wait for has come. */
  mayResume?(): Promise<boolean>;
  run(job: Row<'jobs'>): Promise<void | 'held'>;
};

const payloadSchema = z.record(z.string(), z.unknown());
const textIn = (job: Row<'jobs'>, name: string) => z.string().parse(payloadSchema.parse(job.payload)[name]);

export const WORKERS = {
  mail: {
    batchSize: 4,
    // A week of tries, so that mail outlasts any ordinary outage.
    maxAttempts: 2000,
    longestWaitSeconds: 300,
    isReady: canSendMail,
    mayResume: async () => !(await mailWaitsUntil()),
    isFinal: isUndeliverable,
    run: deliverMail,
  },
  'ask-contacts': { batchSize: 1, maxAttempts: 8, longestWaitSeconds: 3600, run: askContacts },
  'weekly-figures': {
    batchSize: 1,
    maxAttempts: 8,
    longestWaitSeconds: 3600,
    run: (job) => sumUpWeek(textIn(job, 'landlordId'), textIn(job, 'monday')),
  },
  bulletins: { batchSize: 1, maxAttempts: 3, longestWaitSeconds: 60, run: compileBulletins },
  'match-posts': { batchSize: 1, maxAttempts: 3, longestWaitSeconds: 60, run: matchPosts },
  photo: {
    batchSize: 3,
    maxAttempts: 8,
    longestWaitSeconds: 3600,
    run: (job) => copyPhoto(textIn(job, 'url')),
  },
  'read-facts': { batchSize: 1, maxAttempts: 3, longestWaitSeconds: 60, run: readWaitingFacts },
  'unused-photos': { batchSize: 1, maxAttempts: 8, longestWaitSeconds: 3600, run: deleteUnusedPhotos },
  'artist-pictures': {
    batchSize: 3,
    maxAttempts: 200,
    longestWaitSeconds: 3600,
    run: (job) => discardPictures(picturesSchema.parse(job.payload)),
  },
  geocode: {
    batchSize: 2,
    // About two days of tries.
    maxAttempts: 60,
    longestWaitSeconds: 3600,
    isReady: canGeocode,
    run: (job) => geocodeBuilding(textIn(job, 'buildingId')),
  },
  import: { batchSize: 2, maxAttempts: IMPORT_ATTEMPTS, longestWaitSeconds: 60, run: runImportJob },
  'city-records': { batchSize: 1, maxAttempts: SYNC_ATTEMPTS, longestWaitSeconds: 300, run: runSyncJob },
  checkout: {
    batchSize: 3,
    // The schedule queues another check for as long as the checkout is in doubt.
    maxAttempts: 3,
    longestWaitSeconds: 60,
    isReady: canAskStripe,
    run: (job) => reconcileCheckout(textIn(job, 'checkoutId')),
  },
  'discard-document': {
    batchSize: 4,
    maxAttempts: 2000,
    longestWaitSeconds: 3600,
    run: (job) => discardDocument(textIn(job, 'documentId')),
  },
  'erase-files': { batchSize: 1, maxAttempts: 2000, longestWaitSeconds: 3600, run: (job) => eraseFiles(job.payload) },
  'seal-document': {
    batchSize: 1,
    maxAttempts: 2000,
    longestWaitSeconds: 3600,
    run: (job) => sealDocument(textIn(job, 'documentId')),
  },
} satisfies Record<string, Worker>;
