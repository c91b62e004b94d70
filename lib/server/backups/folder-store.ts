import fs from 'node:fs';
import path from 'node:path';
import { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { Refusal } from '#lib/domain/refusal';
import { saveArchive, unfinishedName } from './archive-file';

/** The database may be on the same disk, and a full one would stop the site. */
const SPARE_MEGABYTES = 256;
const LOOK_EVERY_BYTES = 16 * 2 ** 20;

const CAUSES: Record<string, string> = {
  ENOENT: 'it is not there',
  ENOTDIR: 'it is not a folder',
  EACCES: 'the site has no leave to use it',
  EROFS: 'it is read-only',
  ENOSPC: 'its disk is full',
};

async function requireRoom(folder: string) {
  const { bavail, bsize, blocks } = await fs.promises.statfs(folder);
  // Some network drives give no size.
  if (blocks > 0 && bavail * bsize < SPARE_MEGABYTES * 2 ** 20)
    throw new Refusal(
      `The disk of ${folder} would have under ${SPARE_MEGABYTES} MB left. Free some, or keep fewer backups.`,
    );
}

/** Passes bytes on to `file` for as long as the disk has room. */
function sparingDisk(folder: string, file: Writable) {
  let unchecked = LOOK_EVERY_BYTES;
  async function pass(chunk: Buffer) {
    if ((unchecked += chunk.length) > LOOK_EVERY_BYTES) await requireRoom(folder).then(() => (unchecked = 0));
    await new Promise((resolve, reject) => file.write(chunk, (error) => (error ? reject(error) : resolve(null))));
  }
  // The write or the end that failed reports it.
  file.on('error', () => {});
  return new Writable({
    write: (chunk: Buffer, _encoding, done) => void pass(chunk).then(() => done(), done),
    final: (done) => void finished(file.end()).then(() => done(), done),
  });
}

/** The folder is never made here: one that has gone may be a drive that is not mounted. */
export function folderStore(folder: string) {
  const fileOf = (name: string) => path.join(/* turbopackIgnore: true */ folder, name);
  const explained = <T>(work: Promise<T>) =>
    work.catch((error: NodeJS.ErrnoException) => {
      if (!error.syscall) throw error;
      throw new Refusal(`The folder ${folder} cannot be used: ${CAUSES[error.code ?? ''] ?? error.code}.`);
    });

  async function list(start: string) {
    const files = [];
    for (const name of await fs.promises.readdir(folder)) {
      const stats = name.startsWith(start) && fs.statSync(fileOf(name), { throwIfNoEntry: false });
      if (stats && stats.isFile()) files.push({ name, bytes: stats.size, modifiedAt: stats.mtime });
    }
    return files;
  }

  return {
    put: <T>(name: string, write: (output: Writable) => Promise<T>) =>
      explained(saveArchive(fileOf(name), (file) => write(sparingDisk(folder, file)))),
    read: (name: string) => fs.createReadStream(fileOf(name)),
    list: (start: string) => explained(list(start)),
    async remove(name: string) {
      for (const file of [name, unfinishedName(name)]) await explained(fs.promises.rm(fileOf(file), { force: true }));
    },
  };
}
