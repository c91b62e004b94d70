'use server';

import { after } from 'next/server';
import { runPath } from '#lib/domain/imports/run';
import { submissionPath } from '#lib/domain/submissions/submission';
import { adminAction } from '#lib/server/admin/admin-action';
import { sendQueuedMail, startQueuedImports } from '#lib/server/jobs/run-jobs';
import { keepBuildings, reviewSheet } from '#lib/server/submissions/review-sheet';
import { approveSpace, correctSubmission, declineSubmission } from '#lib/server/submissions/review-submission';
import { forgetSheet } from '#lib/server/submissions/submitted-files';

export const correctAction = adminAction(async (admin, fields, form) => {
  if (fields.intent !== 'approve') {
    const { id, title } = await correctSubmission(admin, form);
    return { done: `Saved the submission ${title}.`, href: submissionPath(id) };
  }
  const { id, title, sampleCleared } = await approveSpace(admin, form);
  after(sendQueuedMail);
  return {
    done: `Approved and published ${title}.${sampleCleared ? ' The sample data was cleared.' : ''}`,
    href: submissionPath(id),
  };
});

export const reviewSheetAction = adminAction(async (admin, fields) => {
  const { id, title, runId } = await reviewSheet(admin, fields.id);
  return { done: `Started an import of ${title}.`, href: submissionPath(id), redirect: runPath(runId) };
});

export const keepBuildingsAction = adminAction(async (_admin, fields, form) => {
  const { id, name } = await keepBuildings({ ...fields, buildings: form.getAll('building') });
  after(startQueuedImports);
  return { done: `Kept the other buildings of ${name} in its preview.`, href: runPath(id) };
});

export const forgetSheetAction = adminAction(async (admin, fields) => {
  const { id, title } = await forgetSheet(admin, fields.id);
  return { done: `Deleted the file ${title}.`, href: submissionPath(id) };
});

export const declineAction = adminAction(async (admin, fields) => {
  const { id, title } = await declineSubmission(admin, fields);
  after(sendQueuedMail);
  return { done: `Declined the submission ${title}.`, href: submissionPath(id) };
});
