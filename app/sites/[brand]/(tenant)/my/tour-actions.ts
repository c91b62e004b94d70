'use server';

import { refresh } from 'next/cache';
import { after } from 'next/server';
import { requireTenant } from '#lib/server/conversations/tenant-links';
import { visitorAction } from '#lib/server/http/visitor-action';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { askForTour, bookTour, cancelTour } from '#lib/server/tours/book-tour';

export const tenantTourAction = visitorAction(async (form) => {
  const fields = Object.fromEntries(form);
  const tenant = await requireTenant(fields.token);
  const run = fields.intent === 'ask' ? askForTour : fields.intent === 'cancel' ? cancelTour : bookTour;
  after(sendQueuedMail);
  // A time that was refused as taken leaves the page too.
  return run(tenant, fields).finally(refresh);
});
