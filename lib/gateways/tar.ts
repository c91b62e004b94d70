import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';

export type AddEntry = (name: string, bytes: Buffer) => Promise<void>;

/** Writes a .tgz. `add` waits until the entry is on its way, so little is held in memory. */
export async function writeTar<T>(output: Writable, fill: (add: AddEntry) => Promise<T>) {
  const tar = pack();
  // Most of the bytes are photos, on which a higher level gains nothing.
  const written = pipeline(tar, createGzip({ level: 2 }), output);
  const add: AddEntry = (name, bytes) =>
    new Promise((resolve, reject) => {
      tar.entry({ name, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve())).on('error', reject);
    });
  const filled = fill(add);
  filled.then(
    () => tar.finalize(),
    (error: Error) => tar.destroy(error),
  );
  await written.finally(() => filled.catch(() => {}));
  return filled;
}

/** The files and folders of a .tgz. Each must be read to its end before the next comes. */
export async function* readTar(input: Readable) {
  const tar = extract();
  const read = pipeline(input, createGunzip(), tar);
  // The loop below throws the same error.
  read.catch(() => {});
  for await (const entry of tar) {
    const { name, type } = entry.header;
    if (type === 'file' || type === 'directory') yield { name, isFolder: type === 'directory', content: entry };
    entry.resume();
  }
  await read;
}
