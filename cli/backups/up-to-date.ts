// An older backup is opened in a database of its own day, and the later migrations run on its rows as they would on a site's.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { migrationFiles, versionOf } from '#cli/backend/migrations';
import { localSecrets } from '#cli/setup/secrets';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readTar } from '#lib/gateways/tar';
import {
  fromLaterVersion,
  notABackup,
  notWhole,
  openArchive,
  type Archive,
  type Source,
} from '#lib/server/backups/archive';
import { fileSource, saveArchive } from '#lib/server/backups/archive-file';
import { copySite } from '#lib/server/backups/back-up';
import { stageRows } from '#lib/server/backups/restore';
import { beginRestore, replaceData } from '#lib/server/backups/transfers';
import { inScratchSite, withOnlyMigrations } from './scratch-site';

/** An archive of data format 1 is a copy of these, from a data folder. */
const FORMAT_ONE = /^(pg|storage)(\/|$)|^secrets\.json$/;

/** Whether the site has migrations beyond these. */
function isOlder(applied: string[]) {
  const known = migrationFiles().map(versionOf);
  if (applied.some((version) => !known.includes(version))) throw fromLaterVersion();
  return known.length > applied.length;
}

async function archiveOfFolder(dataDir: string) {
  const file = path.join(dataDir, 'migrated.tgz');
  await inScratchSite(dataDir, async () => {
    isOlder(await resultOf(serviceClient().rpc('applied_migrations')));
    await saveArchive(file, (output) => copySite(output, async () => ({ keyrings: [], appSecret: null })));
  });
  return openArchive(fileSource(file));
}

/** An archive with this one's rows in today's schema. Its files stay where they are. */
export async function currentRows(archive: Archive, draft: string) {
  const { layout } = archive.manifest;
  if (!isOlder(layout.migrations)) return archive;
  console.error('The backup is from an earlier version. Migrating a copy of it...');
  async function load() {
    const transfer = randomUUID();
    await beginRestore(transfer, layout);
    await stageRows(transfer, archive);
    await replaceData(transfer, randomUUID());
  }
  await inScratchSite(draft, load, withOnlyMigrations(draft, layout.migrations));
  return archiveOfFolder(draft);
}

/** False too for what is no archive at all, which `openArchive` then explains. */
export async function isFormatOne(source: Source) {
  const entries = readTar(source.open());
  const first = await entries.next().catch(() => null);
  await entries.return();
  return FORMAT_ONE.test(first?.value?.name ?? '');
}

async function unpack(source: Source, draft: string) {
  for await (const { name, isFolder, content } of readTar(source.open())) {
    if (!FORMAT_ONE.test(name) || name.split(/[/\\]/).includes('..')) continue;
    const target = path.join(draft, name);
    fs.mkdirSync(isFolder ? target : path.dirname(target), { recursive: true, mode: 0o700 });
    if (!isFolder) await pipeline(content, fs.createWriteStream(target, { mode: 0o600 }));
  }
}

export async function openFormatOne(source: Source, draft: string) {
  await unpack(source, draft).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? error : notWhole(source, error.message);
  });
  if (!['pg/PG_VERSION', 'secrets.json'].every((name) => fs.existsSync(path.join(draft, name))))
    throw notABackup(source);
  console.error('The backup is from an earlier version. Migrating a copy of it...');
  const archive = await archiveOfFolder(draft);
  return { archive, rows: archive, formatOneSecret: localSecrets(draft).APP_SECRET };
}
