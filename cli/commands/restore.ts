import fs from 'node:fs';
import path from 'node:path';
import { serverName } from '#cli/backend/server-record';
import { changeAppSecret, isAppSecretGenerated } from '#cli/backups/app-secret';
import { askSecretly } from '#cli/backups/ask-secretly';
import { withoutBrokenDatabase } from '#cli/backups/broken-database';
import { unreadableNotice } from '#cli/backups/notices';
import { withOpener } from '#cli/backups/open-backup';
import { fromCallersFolder } from '#cli/setup/environment';
import { Refusal } from '#lib/domain/refusal';
import { settings } from '#lib/gateways/settings';
import { fileSource, saveArchive } from '#lib/server/backups/archive-file';
import { needsPhrase, restoreSite, type Opened, type Restoring } from '#lib/server/backups/restore';
import { pausedNotice } from '#lib/server/keys/connections';
import { readPhrase } from '#lib/server/keys/phrase';
import { isNewSite, withDatabase } from './with-database';

const asideAt = (at: Date) => path.join(settings().DATA_DIR, `replaced-${at.toISOString().replace(/\D/g, '')}`);

async function askForPhrase({ archive }: Opened) {
  const typed =
    (await needsPhrase(archive.manifest)) && (await askSecretly('Recovery phrase (Enter goes on without it):'));
  return typed ? readPhrase(typed) : undefined;
}

async function restoreOpened(opened: Opened) {
  const { SUPABASE_URL, DATABASE_URL, DATA_DIR } = settings();
  const place = SUPABASE_URL ?? (DATABASE_URL ? `the PostgreSQL database ${serverName(DATABASE_URL)}` : DATA_DIR);
  const [wasNew, mayChangeSecret] = [isNewSite(), isAppSecretGenerated()];
  const asides: string[] = [];
  const setAside: Restoring['setAside'] = async (at, write) => {
    if (wasNew) return;
    const file = `${asideAt(at)}.tgz`;
    if (!fs.existsSync(file)) await saveArchive(file, write);
    asides.push(file);
  };

  await withDatabase(async () => {
    const phrase = opened.phrase ?? (await askForPhrase(opened));
    const { appSecret, returnedAdmins } = await restoreSite(
      { ...opened, phrase, setAside },
      mayChangeSecret ? changeAppSecret : undefined,
    );

    console.log(
      `Restored into ${place}.${asides.length > 0 ? ` What was there is now in ${asides.join(' and ')}.` : ''}`,
    );
    if (returnedAdmins.length > 0)
      console.log(`The backup brought back these admins, with their passwords: ${returnedAdmins.join(', ')}.`);
    for (const notice of [await unreadableNotice(), await pausedNotice()]) if (notice) console.log(notice);
    if (appSecret === settings().APP_SECRET) return;
    const remedy = appSecret ? "Set APP_SECRET to the earlier site's to keep them." : '';
    console.log(
      `Private links that were mailed before the backup work only with the APP_SECRET that signed them, which this site does not use. ${remedy}`.trim(),
    );
  });
}

export async function restore(name: string) {
  const file = fromCallersFolder(name);
  if (!fs.existsSync(file)) throw new Refusal(`There is no file ${file}.`);
  const { RECOVERY_PHRASE } = settings();
  await withOpener(async (open) => {
    const opened = await open(fileSource(file), RECOVERY_PHRASE && readPhrase(RECOVERY_PHRASE));
    await withoutBrokenDatabase(asideAt(new Date()), () => restoreOpened(opened));
  });
}
