// The two requests that an import's pages make, for the desk's routes and the workspace's alike.
import { after } from 'next/server';
import { isWorking, progressOf, runPath } from '#lib/domain/imports/run';
import { Refusal } from '#lib/domain/refusal';
import { recordChange } from '#lib/server/admin/record-change';
import { readJson } from '#lib/server/http/handler';
import { startQueuedImports } from '#lib/server/jobs/run-jobs';
import { isMember, type Actor } from '#lib/server/landlords/current-member';
import { expireChangedPages } from '#lib/server/site/cache';
import { beginImport } from './begin-run';
import { readTheirRun, toRun } from './run-row';

export async function respondToSheet(actor: Actor, request: Request) {
  const { id, sheetName } = await beginImport(actor, await readJson(request));
  const whose = isMember(actor) ? `${actor.landlord.name}: ` : '';
  await recordChange(actor, `${whose}Started an import of ${sheetName}.`, runPath(id));
  return Response.json({ id }, { status: 201 });
}

export async function respondWithProgress(actor: Actor, _: Request, { params }: { params: Promise<{ id: string }> }) {
  const run = await readTheirRun(actor, (await params).id);
  if (!run) throw new Refusal('There is no such import.', { status: 404 });
  // The site shows the import by the time that they are told of it.
  if (run.state === 'published' || run.review === 'waiting') await expireChangedPages();
  // A large import takes many slices, and the next need not wait for the timer while someone watches.
  if (isWorking(run.state)) after(startQueuedImports);
  return Response.json(progressOf(toRun(run)));
}
