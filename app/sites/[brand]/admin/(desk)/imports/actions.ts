'use server';

import { runPath } from '#lib/domain/imports/run';
import { REVIEWS_PATH } from '#lib/domain/spaces/pages';
import { adminAction } from '#lib/server/admin/admin-action';
import { IMPORT_COMMANDS } from '#lib/server/imports/commands';
import { declineRun } from '#lib/server/imports/decide-run';

export const previewAction = adminAction(IMPORT_COMMANDS.preview);
export const updateAction = adminAction(IMPORT_COMMANDS.update);
export const undoAction = adminAction(IMPORT_COMMANDS.undo);
export const applyAction = adminAction(IMPORT_COMMANDS.apply);
export const discardAction = adminAction(IMPORT_COMMANDS.discard);
export const editSourceAction = adminAction(IMPORT_COMMANDS.editSource);
export const pauseAction = adminAction(IMPORT_COMMANDS.pause);
export const syncAction = adminAction(IMPORT_COMMANDS.sync);
export const removeSourceAction = adminAction(IMPORT_COMMANDS.removeSource);
export const retryPhotosAction = adminAction(IMPORT_COMMANDS.retryPhotos);
export const settleClashAction = adminAction(IMPORT_COMMANDS.settleClash);

export const declineImportAction = adminAction(async (admin, fields) => {
  const { id, name } = await declineRun(admin, fields);
  return { done: `Declined the import of ${name}.`, href: runPath(id), redirect: REVIEWS_PATH };
});
