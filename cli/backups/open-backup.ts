import fs from 'node:fs';
import path from 'node:path';
import { makeFolder } from '#lib/gateways/flush';
import { settings } from '#lib/gateways/settings';
import type { Source } from '#lib/server/backups/archive';
import { openWithPhrase, type Opened } from '#lib/server/backups/restore';
import { currentRows, isFormatOne, openFormatOne } from './up-to-date';

/** All that can be wrong with the archive or the phrase is found here, before the site is touched. */
async function open(draft: string, source: Source, phrase?: string): Promise<Opened> {
  if (await isFormatOne(source)) return openFormatOne(source, draft);
  const archive = await openWithPhrase(source, phrase);
  return { archive, phrase, rows: await currentRows(archive, draft) };
}

/** Lends `work` the way to open a backup of any version. The migrated copy of an older one lasts until it ends. */
export async function withOpener<T>(work: (open: (source: Source, phrase?: string) => Promise<Opened>) => Promise<T>) {
  let draft = '';
  try {
    return await work((source, phrase) => {
      makeFolder(settings().DATA_DIR);
      draft = fs.mkdtempSync(path.join(settings().DATA_DIR, 'draft-'));
      return open(draft, source, phrase);
    });
  } finally {
    if (draft) fs.rmSync(draft, { recursive: true, force: true });
  }
}
