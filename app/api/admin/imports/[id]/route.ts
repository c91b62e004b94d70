import { after } from 'next/server';
import { z } from 'zod';
import { isWorking, progressOf } from '#lib/domain/imports/run';
import { Refusal } from '#lib/domain/refusal';
import { adminHandler } from '#lib/server/admin/admin-handler';
import { readRunRow, toRun } from '#lib/server/imports/run-row';
import { startQueuedImports } from '#lib/server/jobs/run-jobs';
import { expireChangedPages } from '#lib/server/site/cache';

export const GET = adminHandler(async (_admin, _request, { params }: { params: Promise<{ id: string }> }) => {
  const { id } = await params;
  const run = z.uuid().safeParse(id).success && (await readRunRow(id));
  if (!run) throw new Refusal('There is no such import.', { status: 404 });
  // The site shows the import by the time that the operator is told of it.
  if (run.state === 'published') await expireChangedPages();
  // A large import takes many slices, and the next need not wait for the timer while someone watches.
  if (isWorking(run.state)) after(startQueuedImports);
  return Response.json(progressOf(toRun(run)));
});
