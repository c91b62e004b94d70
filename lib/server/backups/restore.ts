// A restore first adds what harms nothing: files that the site lacks, rows in parts, and keys. One transaction then
// replaces the rows. Only after that is anything of the old site overwritten or removed.
import { randomUUID } from 'node:crypto';
import type { Writable } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '#lib/domain/refusal';
import { formatOneKey, lockOf } from '#lib/gateways/encryption';
import { serverSettings } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { listAdmins } from '#lib/server/admin/accounts';
import { sealFormatOneData } from '#lib/server/applications/seal-format-one';
import { changeKeyring, readableKeys, setRingsAside, siteSecrets, unlessWrongSecret } from '#lib/server/keys/keyring';
import { holdsKeysOf, openRing, withKeys, withRings } from '#lib/server/keys/ring';
import { openText } from '#lib/server/keys/sealed';
import { openArchive, pathIn, tableIn, type Archive, type Manifest, type Source } from './archive';
import { APP_SECRET_OWNER, writeTransfer } from './back-up';
import { persist } from './persist';
import {
  FILES_AT_ONCE,
  FILES_TABLE,
  listStoredFiles,
  pathOf,
  readFile,
  removeFiles,
  writeFile,
  type StoredFile,
} from './stored-files';
import {
  addPart,
  beginRestore,
  deleteTransfer,
  filesOf,
  replaceData,
  replacedTransfers,
  whileHolding,
} from './transfers';

// Each may wait 8 s for a transaction that has up to 60.
const TRIES_TO_LEARN_OUTCOME = 10;

export type Restoring = {
  /** Has the files and the keys. */
  archive: Archive;
  /** Has the rows, in this database's schema. It is the same archive, unless that one is older. */
  rows: Archive;
  /** As `readPhrase` gives it. */
  phrase?: string;
  /** An archive of data format 1 has its APP_SECRET in the clear. */
  formatOneSecret?: string;
  /** Stores the archive of what the restore replaced at that time. After a crash it may be called again for the same. */
  setAside(at: Date, write: (output: Writable) => Promise<void>): Promise<unknown>;
  /** Is called as soon as the backup's rows are in place. */
  onReplaced?(): Promise<void>;
};
export type Opened = Omit<Restoring, 'setAside' | 'onReplaced'>;

function requireItsPhrase({ keyrings }: Manifest, phrase: string) {
  if (!keyrings.some((ring) => openRing(ring, [phrase])))
    throw new Refusal('That is not the recovery phrase of this backup. Nothing was changed.');
}

export async function openWithPhrase(source: Source, phrase?: string) {
  const archive = await openArchive(source);
  if (phrase) requireItsPhrase(archive.manifest, phrase);
  return archive;
}

export const hasSameMigrations = async ({ layout }: Manifest) =>
  isDeepStrictEqual(await resultOf(serviceClient().rpc('applied_migrations')), layout.migrations);

/** Whether the archive has keys that neither this site holds nor its secret opens. */
export async function needsPhrase({ keyrings }: Manifest) {
  const held = { keys: await readableKeys() };
  return keyrings.some((ring) => !holdsKeysOf(held, ring) && !openRing(ring, siteSecrets()));
}

async function adoptKeys({ archive: { manifest }, phrase, formatOneSecret }: Restoring) {
  const secrets = phrase ? [phrase] : [];
  const ring = await changeKeyring(
    (own) =>
      withKeys(
        withRings(own, manifest.keyrings, [...siteSecrets(), ...secrets]),
        formatOneSecret ? [formatOneKey(formatOneSecret)] : [],
      ),
    { secrets, orBeginAgain: true },
  );
  await setRingsAside(manifest.keyrings.filter((sealed) => !holdsKeysOf(ring, sealed)));
  const appSecret =
    formatOneSecret ?? (manifest.appSecret && openText(ring.keys, manifest.appSecret, APP_SECRET_OWNER));
  return appSecret && !ring.retiredLocks.includes(lockOf(appSecret)) ? appSecret : null;
}

async function forEachFile(archive: Archive, work: (file: StoredFile, bytes: Buffer) => Promise<unknown>) {
  if (archive.files.size === 0) return;
  let batch: [StoredFile, Buffer][] = [];
  async function flush() {
    // All end before a failure is passed on, so that none lands after the clearing up.
    const outcomes = await Promise.allSettled(batch.map((item) => work(...item)));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    batch = [];
  }
  for await (const { name, bytes } of archive.entries()) {
    const file = archive.files.get(pathIn(name) ?? '');
    if (file && batch.push([file, bytes]) === FILES_AT_ONCE) await flush();
  }
  await flush();
}

export async function stageRows(transfer: string, archive: Archive) {
  let position = 0;
  for await (const { name, bytes } of archive.entries()) {
    const table = tableIn(name);
    if (table && table !== FILES_TABLE) await addPart(transfer, ++position, table, bytes.toString());
  }
}

/** Calling the restore off waits for its transaction, so a reply that was lost leaves no doubt. */
async function wasReplacedAnyway(transfer: string, replaced: string) {
  await deleteTransfer(transfer);
  return (await replacedTransfers()).some(({ id }) => id === replaced);
}

/** Everything up to the transaction. If it throws, the site has its own rows and files. */
async function replaceRows(restoring: Restoring, transfer: string, replaced: string) {
  const present = new Set((await listStoredFiles()).map(pathOf));
  const [added, differing] = [new Map<string, StoredFile>(), new Set<string>()];
  let appSecret: string | null = null;
  try {
    await forEachFile(restoring.archive, async (file, bytes) => {
      if (!present.has(pathOf(file))) added.set(pathOf(file), file);
      const stored = present.has(pathOf(file)) && (await readFile(file));
      if (!stored) await writeFile(file, bytes);
      else if (!stored.equals(bytes)) differing.add(pathOf(file));
    });
    await stageRows(transfer, restoring.rows);
    appSecret = await adoptKeys(restoring);
    await replaceData(transfer, replaced);
  } catch (error) {
    const { message } = error as Error;
    const isReplaced = await persist(() => wasReplacedAnyway(transfer, replaced), TRIES_TO_LEARN_OUTCOME).catch(() => {
      throw new Refusal(
        `The database stopped answering (${message}). It has all of its own rows or all of the backup's. Run the restore again.`,
      );
    });
    if (!isReplaced) {
      await removeFiles([...added.values()]);
      throw new Refusal(`Nothing was restored: ${message}`);
    }
  }
  return { added, differing, appSecret };
}

/** Writes out what was replaced, by this restore and by any that was cut short. Then leaves only the archive's files. */
async function finish(
  { archive, setAside, onReplaced }: Restoring,
  replaced: string,
  added: Map<string, StoredFile>,
  differing: Set<string>,
) {
  await onReplaced?.();
  const waiting = await replacedTransfers();
  for (const { id, created_at } of waiting) {
    const files = (await filesOf(id)).filter((file) => !added.has(pathOf(file)));
    await setAside(new Date(created_at), (output) => writeTransfer(output, id, files));
  }
  const before = await filesOf(replaced);
  const kept = new Set(before.map(pathOf));
  const due = [...archive.files].filter(([path]) => differing.has(path) || !kept.has(path));
  await forEachFile({ ...archive, files: new Map(due) }, writeFile);
  await removeFiles(before.filter((file) => !archive.files.has(pathOf(file))));
  await sealFormatOneData();
  for (const { id } of waiting) await persist(() => deleteTransfer(id));
  await resultOf(serviceClient().rpc('analyze_tables'));
}

/** Gives the archive's APP_SECRET, unless it is sealed or was rotated out here. */
async function restoreArchive(restoring: Restoring) {
  const { layout } = restoring.rows.manifest;
  if (restoring.phrase && !restoring.formatOneSecret) requireItsPhrase(restoring.archive.manifest, restoring.phrase);
  if (!(await hasSameMigrations(restoring.rows.manifest)))
    throw new Refusal('The database has other migrations than this version of the site. Upgrade first.');
  // What is set aside must open without this site's secret, which the archive's may replace.
  await unlessWrongSecret(sealFormatOneData());

  const [transfer, replaced] = [randomUUID(), randomUUID()];
  await beginRestore(transfer, layout);
  return whileHolding([transfer, replaced], async () => {
    const { added, differing, appSecret } = await replaceRows(restoring, transfer, replaced);
    await finish(restoring, replaced, added, differing).catch((error: Error) => {
      throw new Refusal(
        `The backup's rows are in place, but the restore did not finish: ${error.message}. Run it again. What it replaced is kept until then.`,
      );
    });
    return { appSecret };
  });
}

/** The whole of a restore. `changeAppSecret` is given where the site's secret is its own to change. */
export async function restoreSite(restoring: Restoring, changeAppSecret?: (secret: string) => Promise<void>) {
  const admins = await listAdmins();
  const { appSecret } = await restoreArchive(restoring);
  if (appSecret && appSecret !== serverSettings().APP_SECRET) await changeAppSecret?.(appSecret);
  const returnedAdmins = (await listAdmins()).filter((email) => admins.length > 0 && !admins.includes(email));
  return { appSecret, returnedAdmins };
}
