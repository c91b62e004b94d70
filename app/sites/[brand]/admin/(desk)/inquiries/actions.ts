'use server';

import { after } from 'next/server';
import { adminAction } from '#lib/server/admin/admin-action';
import { addLeadEntry, deleteLead } from '#lib/server/inquiries/work-lead';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';

export const addLeadEntryAction = adminAction((admin, fields, form) => {
  after(sendQueuedMail);
  return addLeadEntry(admin, { ...fields, listingIds: form.getAll('listingIds') });
});

export const deleteLeadAction = adminAction(deleteLead);
