import fs from 'node:fs';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { flushFolder } from '#lib/gateways/flush';
import type { Source } from './archive';

export const fileSource = (file: string): Source => ({ name: file, open: () => fs.createReadStream(file) });

export const unfinishedName = (file: string) => `${file}.part`;

/** Writes a private file, which gets its name only when it is whole and flushed. */
export async function saveArchive<T>(file: string, write: (output: Writable) => Promise<T>) {
  const unfinished = unfinishedName(file);
  fs.rmSync(unfinished, { force: true });
  const output = fs.createWriteStream('', { fd: fs.openSync(unfinished, 'wx', 0o600), flush: true });
  try {
    const result = await write(output);
    fs.renameSync(unfinished, file);
    flushFolder(path.dirname(file));
    return result;
  } finally {
    output.destroy();
    fs.rmSync(unfinished, { force: true });
  }
}
