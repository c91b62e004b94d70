import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { placeText, type Place } from '#lib/domain/backups/place';
import { readPlanForm } from '#lib/domain/backups/plan-form';
import { plural } from '#lib/domain/format';
import { Refusal } from '#lib/domain/refusal';
import { settings } from '#lib/gateways/settings';
import { resultOf } from '#lib/gateways/supabase/result';
import { removeSecret, saveSecret } from '#lib/server/keys/secrets';
import { listBackups, takeStock } from './kept-backups';
import { planTable, readPlan, whyUnusable } from './plan';
import { refuseWhileRunning } from './runs';
import { BUCKET_KEYS, storeAt, type Store } from './store';

// Not the usual conflict, which promises a draft: a form with keys in it keeps none.
const conflict = () => new Refusal('Someone else has changed the plan. Reload the page to see it.', { status: 409 });

const realPath = (folder: string) => fs.promises.realpath(folder).catch(() => path.resolve(folder));

/** The site's own folders are served to visitors, or are replaced by an upgrade or a restore. */
async function settledFolder(typed: string): Promise<Place> {
  const field = 'path';
  if (!path.isAbsolute(typed)) throw new Refusal('Enter the folder’s full path, such as /mnt/backups.', { field });
  const folder = await realPath(typed);
  for (const own of [process.cwd(), settings().DATA_DIR])
    if (`${folder}${path.sep}`.startsWith(`${await realPath(own)}${path.sep}`))
      throw new Refusal('Choose a folder outside the site’s own.', { field });
  return { kind: 'folder', path: folder };
}

/** Does with a small file all that will be done with a backup. */
async function tryOut(store: Store) {
  const bytes = randomBytes(32);
  const name = `nyc-lofts-trial-${bytes.toString('hex', 0, 8)}.bin`;
  await store.list(name);
  await store.put(name, (output) => pipeline(Readable.from([bytes]), output));
  try {
    if (!bytes.equals(await buffer(store.read(name, bytes.length))))
      throw new Refusal('A test file did not come back as it was written.');
    if (await store.isPublic?.(name))
      throw new Refusal('Anyone can read this bucket, with no key. Make it private first.', { field: 'bucket' });
  } finally {
    await store.remove(name);
  }
}

/** Saves nothing unless the place works. */
export async function savePlan(fields: unknown) {
  const { version, rules, keys, place: typed } = readPlanForm(fields);
  const place = typed.kind === 'folder' && !whyUnusable(typed.kind) ? await settledFolder(typed.path) : typed;
  if ((await readPlan()).version !== version) throw conflict();
  await refuseWhileRunning();
  const store = await storeAt(place, keys);
  await tryOut(store);

  const change = planTable().update({ ...rules, place, version: version + 1 });
  if ((await resultOf(change.match({ version }).select('id'))).length === 0) throw conflict();
  if (keys) await saveSecret(BUCKET_KEYS, JSON.stringify(keys));
  else if (place.kind !== 'bucket') await removeSecret(BUCKET_KEYS);
  await takeStock(store);
  const held = plural((await listBackups(store.key)).length, 'backup');
  return {
    done: `Backup plan saved. A test file was written to ${placeText(store.key)} and read back. It holds ${held}.`,
    href: '/admin/backups',
    savedVersion: version + 1,
  };
}
