'use server';

import { after } from 'next/server';
import { adminAction } from '#lib/server/admin/admin-action';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { runHostCommand } from '#lib/server/tours/host-commands';

export const deskTourAction = adminAction((host, fields) => {
  after(sendQueuedMail);
  return runHostCommand(host, fields);
});
