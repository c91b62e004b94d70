'use server';

import { after } from 'next/server';
import { plural } from '#lib/domain/format';
import { runPath, sourcePath } from '#lib/domain/imports/run';
import { Refusal } from '#lib/domain/refusal';
import { adminAction } from '#lib/server/admin/admin-action';
import { discardRun, requestApply, requestPreview, requestUpdate } from '#lib/server/imports/decide-run';
import { editSource, pauseSource, removeSource, retryPhotos, syncSource } from '#lib/server/imports/manage-source';
import { requestUndo } from '#lib/server/imports/undo-import';
import { startQueuedImports } from '#lib/server/jobs/run-jobs';
import { expireChangedPages } from '#lib/server/site/cache';

const startImports = () =>
  after(async () => {
    await startQueuedImports();
    await expireChangedPages();
  });

export const previewAction = adminAction(async (_admin, fields) => {
  const { id, name } = await requestPreview(fields);
  startImports();
  return {
    done: `Started a preview of ${name}.`,
    href: runPath(id),
    redirect: `${runPath(id)}?preview=${fields.revision}`,
  };
});

export const updateAction = adminAction(async (_admin, fields) => {
  const { id, name } = await requestUpdate(fields);
  startImports();
  return { done: `Started a preview of the update of ${name}.`, href: runPath(id) };
});

export const undoAction = adminAction(async (admin, fields) => {
  const { id, sourceName, state, cause } = await requestUndo(fields, admin.email);
  if (state === 'failed') throw new Refusal(cause ?? 'Nothing was changed.', { status: 409 });
  return {
    done: `${state === 'published' ? 'Undid' : 'Started undoing'} an import of ${sourceName}.`,
    href: runPath(id),
    redirect: runPath(id),
  };
});

export const applyAction = adminAction(async (_admin, fields) => {
  const { id, name, isNew } = await requestApply(fields);
  startImports();
  return { done: isNew ? `Started applying ${name}.` : `${name} had been applied already.`, href: runPath(id) };
});

export const discardAction = adminAction(async (_admin, fields) => {
  const { id, name } = await discardRun(fields);
  return { done: `Discarded the import of ${name}.`, href: runPath(id), redirect: '/admin/imports' };
});

export const editSourceAction = adminAction(async (_admin, fields) => {
  const { id, name } = await editSource(fields);
  return { done: `Saved the source ${name}.`, href: sourcePath(id) };
});

export const pauseAction = adminAction(async (_admin, fields) => {
  const isPaused = fields.paused === 'yes';
  const { id, name } = await pauseSource(fields, isPaused);
  return { done: `${isPaused ? 'Paused' : 'Resumed'} the syncing of ${name}.`, href: sourcePath(id) };
});

export const syncAction = adminAction(async (admin, fields) => {
  const { id, name, runId } = await syncSource(fields, admin.email);
  startImports();
  return { done: `Started a sync of ${name}.`, href: sourcePath(id), redirect: runPath(runId) };
});

export const removeSourceAction = adminAction(async (_admin, fields) => {
  const { name, withdrawn } = await removeSource(fields);
  return {
    done: `Removed the source ${name}, and withdrew ${plural(withdrawn, 'space')}.`,
    redirect: '/admin/imports',
  };
});

export const retryPhotosAction = adminAction(async (_admin, fields) => {
  const { id, name, retried } = await retryPhotos(fields);
  return { done: `Queued ${plural(retried, 'photo')} of ${name} again.`, href: sourcePath(id) };
});
