// What each button of an import does and says, for the desk's actions and the workspace's alike.
import { after } from 'next/server';
import type { Done } from '#lib/domain/admin/outcome';
import { plural } from '#lib/domain/format';
import { IMPORT_AREAS } from '#lib/domain/imports/areas';
import { runPath, sourcePath } from '#lib/domain/imports/run';
import { titleOf } from '#lib/domain/listings/wording';
import { Refusal } from '#lib/domain/refusal';
import { startQueuedImports } from '#lib/server/jobs/run-jobs';
import type { Actor } from '#lib/server/landlords/current-member';
import { expireChangedPages } from '#lib/server/site/cache';
import { settleClash } from './clashes';
import { discardRun, requestApply, requestPreview, requestUpdate } from './decide-run';
import { areaOf } from './importer';
import { editSource, pauseSource, removeSource, retryPhotos, syncSource } from './manage-source';
import { requestUndo } from './undo-import';

type Command = (actor: Actor, fields: Record<string, FormDataEntryValue>) => Promise<Done>;

const startImports = () =>
  after(async () => {
    await startQueuedImports();
    await expireChangedPages();
  });

function applyText({ name, isNew, isReviewed, wasWaiting }: Awaited<ReturnType<typeof requestApply>>) {
  if (!isNew) return `${name} had been ${wasWaiting ? 'sent for review' : 'applied'} already.`;
  return isReviewed ? `Checking ${name} against the site.` : `Started applying ${name}.`;
}

export const IMPORT_COMMANDS = {
  async preview(actor, fields) {
    const { id, name } = await requestPreview(actor, fields);
    startImports();
    return {
      done: `Started a preview of ${name}.`,
      href: runPath(id),
      redirect: `${runPath(id, areaOf(actor))}?preview=${fields.revision}`,
    };
  },

  async update(actor, fields) {
    const { id, name } = await requestUpdate(actor, fields);
    startImports();
    return { done: `Started a preview of the update of ${name}.`, href: runPath(id) };
  },

  async undo(actor, fields) {
    const { id, area, sourceName, state, review, cause } = await requestUndo(actor, fields);
    if (state === 'failed') throw new Refusal(cause ?? 'Nothing was changed.', { status: 409 });
    const did = review === 'waiting' ? 'Asked the desk to undo' : state === 'published' ? 'Undid' : 'Started undoing';
    return { done: `${did} an import of ${sourceName}.`, href: runPath(id), redirect: runPath(id, area) };
  },

  async apply(actor, fields) {
    const asked = await requestApply(actor, fields);
    startImports();
    return { done: applyText(asked), href: runPath(asked.id) };
  },

  async discard(actor, fields) {
    const { id, name } = await discardRun(actor, fields);
    return { done: `Discarded the import of ${name}.`, href: runPath(id), redirect: IMPORT_AREAS[areaOf(actor)].path };
  },

  async editSource(actor, fields) {
    const { id, name } = await editSource(actor, fields);
    return { done: `Saved the source ${name}.`, href: sourcePath(id) };
  },

  async pause(actor, fields) {
    const isPaused = fields.paused === 'yes';
    const { id, name } = await pauseSource(actor, fields, isPaused);
    return { done: `${isPaused ? 'Paused' : 'Resumed'} the syncing of ${name}.`, href: sourcePath(id) };
  },

  async sync(actor, fields) {
    const { id, name, runId } = await syncSource(actor, fields);
    startImports();
    return { done: `Started a sync of ${name}.`, href: sourcePath(id), redirect: runPath(runId, areaOf(actor)) };
  },

  async removeSource(actor, fields) {
    const { name, withdrawn } = await removeSource(actor, fields);
    return {
      done: `Removed the source ${name}, and withdrew ${plural(withdrawn, 'space')}.`,
      redirect: IMPORT_AREAS[areaOf(actor)].path,
    };
  },

  async retryPhotos(actor, fields) {
    const { id, name, retried } = await retryPhotos(actor, fields);
    return { done: `Queued ${plural(retried, 'photo')} of ${name} again.`, href: sourcePath(id) };
  },

  async settleClash(actor, fields) {
    const { space, choice } = await settleClash(actor, fields);
    return { done: `${titleOf(space)}: ${choice === 'edit' ? 'kept the edit' : 'took the sheet’s value'}.` };
  },
} satisfies Record<string, Command>;
