// The list of backups, and keeping it true to what their place holds.
import { isArchiveName, timeInName } from '#lib/domain/backups/names';
import { expiredBackups, type Retention } from '#lib/domain/backups/schedule';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Store } from './store';

const MOST_FOUND = 100;

export const backupsTable = () => serviceClient().from('backups');

const rowsAt = (place: string) => backupsTable().select().match({ place }).order('made_at', { ascending: false });
const PROVED_OR_FOUND = 'proved_at.not.is.null,kind.eq.found';

/** Those that can be downloaded or restored, newest first. */
export const listBackups = (place: string) => resultOf(rowsAt(place).or(PROVED_OR_FOUND).eq('is_missing', false));

export const goodBackups = async (place: string) => (await listBackups(place)).filter(({ proved_at }) => proved_at);

/** Notes which backups have gone, changed in size or come back, and which archives someone else has put there. */
export async function takeStock({ key: place, list }: Store) {
  // Read first, so that one which is finished meanwhile is not taken for missing.
  const rows = await resultOf(rowsAt(place).or(PROVED_OR_FOUND));
  const files = (await list('nyc-lofts-')).filter(({ name }) => isArchiveName(name));
  for (const { name, kind, bytes, is_missing } of rows) {
    const isThere = files.some((file) => file.name === name && file.bytes === bytes);
    if (!isThere && kind === 'found') await resultOf(backupsTable().delete().match({ place, name }));
    else if (isThere === is_missing)
      await resultOf(backupsTable().update({ is_missing: !isThere }).match({ place, name }));
  }
  const found = files
    .map(({ name, bytes, modifiedAt }) => {
      return { place, name, bytes, kind: 'found' as const, made_at: (timeInName(name) ?? modifiedAt).toISOString() };
    })
    .filter(({ name }) => !rows.some((row) => row.name === name && row.kind !== 'found'))
    .sort((first, second) => second.made_at.localeCompare(first.made_at));
  if (found.length > 0) await resultOf(backupsTable().upsert(found.slice(0, MOST_FOUND), { ignoreDuplicates: true }));
}

/** A backup that is there now, and the way to read it. */
export async function findBackup(store: Store, name: string) {
  await takeStock(store);
  const backup = (await listBackups(store.key)).find((row) => row.name === name);
  if (!backup) throw new Refusal('That backup is no longer there.', { status: 404 });
  return { ...backup, open: () => store.read(name, backup.bytes) };
}

/** The row goes last, so that a file is never left that passes for someone else's. */
export async function discardBackup(store: Store, name: string) {
  await store.remove(name);
  await resultOf(backupsTable().delete().match({ place: store.key, name }));
}

/** What runs that were cut short left behind. Only a run may call this, since no other is then writing. */
export async function discardUnproved(store: Store) {
  for (const { name } of await resultOf(rowsAt(store.key).is('proved_at', null).neq('kind', 'found')))
    await discardBackup(store, name);
}

export async function discardExpired(store: Store, retention: Retention) {
  for (const { name } of expiredBackups(await goodBackups(store.key), retention)) await discardBackup(store, name);
}
