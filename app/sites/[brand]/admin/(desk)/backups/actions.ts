'use server';

import { plural } from '#lib/domain/format';
import { adminAction, passwordAction } from '#lib/server/admin/admin-action';
import { allowDownload } from '#lib/server/backups/download';
import { listBackups, takeStock } from '#lib/server/backups/kept-backups';
import { queueRestore } from '#lib/server/backups/restore-kept';
import { runBackupsOnVercel } from '#lib/server/backups/run-on-vercel';
import { queueRun } from '#lib/server/backups/runs';
import { savePlan } from '#lib/server/backups/save-plan';
import { plannedStore } from '#lib/server/backups/store';
import { confirmPhrase } from '#lib/server/backups/show-phrase';

const href = '/admin/backups';

export const backUpNowAction = adminAction(async () => {
  await queueRun({ kind: 'manual' });
  runBackupsOnVercel();
  return { done: 'Backup started.', href };
});

export const lookAgainAction = adminAction(async () => {
  const store = await plannedStore();
  await takeStock(store);
  return { done: `Looked for backups, and found ${plural((await listBackups(store.key)).length, 'backup')}.`, href };
});

// Choosing a place is as good as a download: whoever owns it gets every later backup.
export const savePlanAction = passwordAction((_admin, fields) => savePlan(fields));

export const allowDownloadAction = passwordAction(allowDownload);

export const restoreAction = passwordAction(async (admin, fields) => {
  await queueRestore(admin, fields);
  runBackupsOnVercel();
  return { done: 'Restore started.', href, redirect: href };
});

export const confirmPhraseAction = adminAction((_admin, fields) => confirmPhrase(fields));
