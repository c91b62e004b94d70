'use server';

import { after } from 'next/server';
import { adminAction } from '#lib/server/admin/admin-action';
import { trialAlert } from '#lib/server/alerts/trial-alert';
import { dismissJobs, retryJobs } from '#lib/server/jobs/failed-jobs';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { sendTestMail } from '#lib/server/testing/send-test-mail';

export const sendTestMailAction = adminAction(sendTestMail);

export const trialAlertAction = adminAction((admin, { search }) => {
  after(sendQueuedMail);
  return trialAlert(admin, String(search ?? ''));
});

export const retryJobsAction = adminAction((admin, fields) => {
  after(sendQueuedMail);
  return retryJobs(admin, fields);
});

export const dismissJobsAction = adminAction(dismissJobs);
