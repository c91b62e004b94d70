import { randomUUID } from 'node:crypto';
import type { Writable } from 'node:stream';
import { serverSettings } from '#lib/gateways/settings';
import type { AddEntry } from '#lib/gateways/tar';
import { sealFormatOneData } from '#lib/server/applications/seal-format-one';
import { changeKeyring, storedRings, unlessWrongSecret } from '#lib/server/keys/keyring';
import { keyringWithPhrase } from '#lib/server/keys/phrase';
import { sealText } from '#lib/server/keys/sealed';
import { fileEntry, rowsEntry, writeArchive, type Manifest } from './archive';
import { FILES_AT_ONCE, inBatches, listStoredFiles, pathOf, readFile, type StoredFile } from './stored-files';
import { beginBackup, deleteTransfer, filesOf, readParts, readTransfer, whileHolding } from './transfers';

const MOST_SNAPSHOTS = 5;

export const APP_SECRET_OWNER = 'APP_SECRET';

type Keys = Pick<Manifest, 'keyrings' | 'appSecret'>;

/** The rings as they are stored: sealed. */
export async function sealedKeys(): Promise<Keys> {
  const ring = await unlessWrongSecret(changeKeyring());
  return {
    keyrings: (await storedRings()).map(({ key_ids, copies }) => ({ key_ids, copies })),
    appSecret: ring && sealText(ring.keys[0], serverSettings().APP_SECRET, APP_SECRET_OWNER),
  };
}

/** Adds each file once, and gives the paths of those that are gone. */
function fileCopier(add: AddEntry) {
  const copied = new Set<string>();
  return async (files: StoredFile[]) => {
    const gone: string[] = [];
    const due = files.filter((file) => !copied.has(pathOf(file)));
    for (const batch of inBatches(due, FILES_AT_ONCE)) {
      for (const [file, bytes] of await Promise.all(batch.map(async (file) => [file, await readFile(file)] as const))) {
        if (!bytes) gone.push(pathOf(file));
        else await add(fileEntry(file), bytes).then(() => copied.add(pathOf(file)));
      }
    }
    return gone;
  };
}

async function addRows(add: AddEntry, transfer: string, keys: () => Promise<Keys>): Promise<Manifest> {
  for await (const { table_name, position, content } of readParts(transfer))
    await add(rowsEntry(table_name, position), Buffer.from(content));
  // Read last, so that parts that were deleted meanwhile are noticed, and no row needs a newer key.
  const { created_at, layout } = await readTransfer(transfer);
  return { createdAt: created_at, layout, ...(await keys()) };
}

/** Writes an archive of rows that are already in parts, with these files. */
export const writeTransfer = (output: Writable, transfer: string, files: StoredFile[]) =>
  writeArchive(output, async (add) => {
    await fileCopier(add)(files);
    return addRows(add, transfer, sealedKeys);
  });

/**
 * Writes the site as of one moment, and gives the paths of files that storage lists and does not have. The slow part,
 * the files, comes first. The moment is chosen again if one of its files is deleted before it has been copied.
 */
export async function copySite(output: Writable, keys: () => Promise<Keys>) {
  const transfer = randomUUID();
  let missing: string[] = [];
  async function fill(add: AddEntry) {
    const copyFiles = fileCopier(add);
    missing = await copyFiles(await listStoredFiles());
    for (let snapshots = 1; ; snapshots++) {
      await beginBackup(transfer);
      const known = new Set(missing);
      missing = await copyFiles(await filesOf(transfer));
      if (missing.every((path) => known.has(path)) || snapshots === MOST_SNAPSHOTS) return addRows(add, transfer, keys);
      await deleteTransfer(transfer);
    }
  }
  try {
    await whileHolding([transfer], () => writeArchive(output, fill));
    return missing;
  } finally {
    // If this fails, a schedule deletes it.
    await deleteTransfer(transfer).catch(() => {});
  }
}

/** Writes an archive of the site, which may be running. A secret that is wrong does not stop it: the keys go as they are. */
export async function backUp(output: Writable) {
  const hasRightSecret = Boolean(await unlessWrongSecret(keyringWithPhrase()));
  if (hasRightSecret) await sealFormatOneData();
  return { hasRightSecret, missingFiles: await copySite(output, sealedKeys) };
}
