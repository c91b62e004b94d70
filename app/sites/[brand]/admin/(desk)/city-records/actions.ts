'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { startSync } from '#lib/server/records/sync-status';
import { startFileLoad } from '#lib/server/records/uploaded-file';

export const startSyncAction = adminAction((_admin, fields) => startSync(fields));

export const loadFileAction = adminAction((_admin, { file, id, size }) =>
  startFileLoad({ file, upload: { id, size: Number(size) } }),
);
