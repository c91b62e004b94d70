import fs from 'node:fs';
import path from 'node:path';
import { flushFolder } from '#lib/gateways/flush';

/** Creates a private file, unless it exists. Of processes that race, one wins, and none sees it half written. */
export function createFileOnce(file: string, content: string): boolean {
  const draft = `${file}.${process.pid}.draft`;
  fs.writeFileSync(draft, content, { mode: 0o600, flush: true });
  try {
    fs.linkSync(draft, file);
    flushFolder(path.dirname(file));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  } finally {
    fs.rmSync(draft);
  }
}
