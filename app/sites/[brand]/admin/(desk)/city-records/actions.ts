'use server';

import { adminAction } from '#lib/server/admin/admin-action';
import { startSync } from '#lib/server/records/sync-status';

export const startSyncAction = adminAction((_admin, { dataset }) => startSync(dataset));
