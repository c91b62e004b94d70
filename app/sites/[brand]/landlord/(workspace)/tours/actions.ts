'use server';

import { after } from 'next/server';
import { landlordAction } from '#lib/server/landlords/landlord-action';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { runHostCommand } from '#lib/server/tours/host-commands';

export const landlordTourAction = landlordAction((host, fields) => {
  after(sendQueuedMail);
  return runHostCommand(host, fields);
});
