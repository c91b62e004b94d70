import { randomBytes } from 'node:crypto';
import type { Writable } from 'node:stream';
import { archiveName } from '#lib/domain/backups/names';
import { plural } from '#lib/domain/format';
import { Refusal } from '#lib/domain/refusal';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { backUp } from './back-up';
import { backupsTable, discardBackup } from './kept-backups';
import { proveArchive } from './prove-archive';
import type { Store } from './store';

/** Writes an archive, and gives what it lacks. */
type Write = (output: Writable) => Promise<string | void>;

async function writeSite(output: Writable) {
  const { hasRightSecret, missingFiles } = await backUp(output);
  const caveats = [
    missingFiles.length > 0 && `It lacks ${plural(missingFiles.length, 'file')} that storage had lost.`,
    !hasRightSecret && 'The site could not open its own keys, so it holds them sealed as they were.',
  ];
  return caveats.filter(Boolean).join(' ');
}

/** Writes a backup, reads it back from where it was stored, and only then calls it good. Gives its name. */
export async function makeBackup(
  store: Store,
  kind: Row<'backups'>['kind'],
  at = new Date(),
  write: Write = writeSite,
) {
  // Two sites may share a bucket.
  const name = archiveName(at, `-${randomBytes(4).toString('hex')}`);
  const row = { place: store.key, name };
  await resultOf(backupsTable().insert({ ...row, kind, made_at: at.toISOString() }));
  try {
    const caveat = (await store.put(name, write)) || null;
    const stored = (await store.list(name)).find((file) => file.name === name);
    if (!stored) throw new Refusal('The backup was written, but was not there afterwards.');
    const counts = await proveArchive({ name: 'What was read back', open: () => store.read(name, stored.bytes) });
    const proof = { ...counts, caveat, bytes: stored.bytes, proved_at: new Date().toISOString() };
    if ((await resultOf(backupsTable().update(proof).match(row).select('name'))).length === 0)
      throw new Refusal('Another backup has taken the place of this one.');
    return name;
  } catch (error) {
    // If this fails too, the next run does it.
    await discardBackup(store, name).catch(() => {});
    throw error;
  }
}
