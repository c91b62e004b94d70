'use server';

import { after } from 'next/server';
import { adminAction } from '#lib/server/admin/admin-action';
import { addLeadEntry, deleteLead } from '#lib/server/inquiries/work-lead';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';

export const addLeadEntryAction = adminAction((admin, fields) => {
  after(sendQueuedMail);
  return addLeadEntry(admin, fields);
});

export const deleteLeadAction = adminAction(deleteLead);
