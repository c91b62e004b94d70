// A write is safe from a power cut once its bytes are flushed, and the folder that names it too.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

export function flushFolder(folder: string) {
  // Windows cannot open a folder, and its file system journals names.
  if (process.platform === 'win32') return;
  const descriptor = fs.openSync(folder, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Flushes all that another program wrote under a folder. */
export function flushTree(folder: string) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const child = path.join(folder, entry.name);
    if (entry.isDirectory()) flushTree(child);
    else fs.appendFileSync(child, '', { flush: true });
  }
  flushFolder(folder);
}

/** Makes a private folder and its parents, where they are missing. */
export function makeFolder(folder: string) {
  if (fs.existsSync(folder)) return;
  makeFolder(path.dirname(folder));
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  flushFolder(path.dirname(folder));
}

/** Writes a private file. After a crash it is the old one or the new one, never a part. */
export async function replaceFile(file: string, content: string | Uint8Array) {
  const folder = path.dirname(file);
  makeFolder(folder);
  const draft = path.join(folder, `.${randomUUID()}.draft`);
  try {
    await fs.promises.writeFile(draft, content, { mode: 0o600, flush: true });
    await fs.promises.rename(draft, file);
  } finally {
    await fs.promises.rm(draft, { force: true });
  }
  flushFolder(folder);
}
