// A server that takes over an embedded site's data folder keeps its files apart. Otherwise whatever it deleted or
// replaced, as a restore does, would be lost to the embedded site too, which is the way back.
import fs from 'node:fs';
import path from 'node:path';
import { flushFolder, flushTree, makeFolder } from '#lib/gateways/flush';

export const sharedFiles = (dataDir: string) => path.join(dataDir, 'storage');

/** `hasFiles` is true of a server that has stored some already, which it then takes along. */
export function serverFiles(dataDir: string, hasFiles: boolean) {
  const [shared, own] = [sharedFiles(dataDir), path.join(dataDir, 'server-storage')];
  if (fs.existsSync(own)) return own;
  if (!fs.existsSync(path.join(dataDir, 'pg')) || (hasFiles && !fs.existsSync(shared))) return shared;
  const draft = `${own}.draft`;
  fs.rmSync(draft, { recursive: true, force: true });
  makeFolder(draft);
  if (hasFiles) fs.cpSync(shared, draft, { recursive: true, mode: fs.constants.COPYFILE_FICLONE });
  flushTree(draft);
  fs.renameSync(draft, own);
  flushFolder(dataDir);
  return own;
}
