import type { Done } from '#lib/domain/admin/outcome';
import { parseInput } from '#lib/domain/parse-input';
import { erasureSchema } from '#lib/domain/people/shapes';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { eraseQueuedFiles } from '#lib/server/jobs/run-jobs';
import { readPerson } from './read-person';

/** What it says goes into the change log, so it names nobody. It opens no other page, since Back would then show a kept copy. */
export async function erasePerson(admin: Pick<Admin, 'database'>, fields: unknown): Promise<Done> {
  const { database } = admin;
  const { person, stamp } = parseInput(erasureSchema, fields);
  if (!(await readPerson(admin, { person })).isHeld) return { done: 'Found nothing left to erase about a person.' };

  await resultOf(database.rpc('erase_person', { person, seen_stamp: stamp }));
  await eraseQueuedFiles();
  const waiting = database
    .from('jobs')
    .select('id')
    .in('kind', ['erase-files', 'artist-pictures'])
    .neq('state', 'done');
  const areFilesGone = (await resultOf(waiting.limit(1)).catch(() => null))?.length === 0;
  const later = areFilesGone ? '' : ' Some files are still to be deleted, which the site keeps trying.';
  return { done: `Erased a person’s data.${later}` };
}
