import fs from 'node:fs';
import path from 'node:path';
import { serverName } from '#cli/backend/server-record';
import { changeAppSecret, isAppSecretGenerated } from '#cli/backups/app-secret';
import { fileSource, saveArchive } from '#cli/backups/archive-file';
import { askSecretly } from '#cli/backups/ask-secretly';
import { withoutBrokenDatabase } from '#cli/backups/broken-database';
import { unreadableNotice } from '#cli/backups/notices';
import { currentRows, isFormatOne, openFormatOne } from '#cli/backups/up-to-date';
import { fromCallersFolder } from '#cli/setup/environment';
import { makeFolder } from '#cli/setup/flush';
import { Refusal } from '#lib/domain/refusal';
import { settings } from '#lib/gateways/settings';
import { listAdmins } from '#lib/server/admin/accounts';
import { openArchive } from '#lib/server/backups/archive';
import { needsPhrase, requireItsPhrase, restoreArchive, type Restoring } from '#lib/server/backups/restore';
import { readPhrase } from '#lib/server/keys/phrase';
import { isNewSite, withDatabase } from './with-database';

type Opened = Omit<Restoring, 'setAside'>;

const asideAt = (at: Date) => path.join(settings().DATA_DIR, `replaced-${at.toISOString().replace(/\D/g, '')}`);

/** All that can be wrong with the file or the phrase is found here, before the site is touched. */
async function open(file: string, draft: string): Promise<Opened> {
  const source = fileSource(file);
  if (await isFormatOne(source)) return openFormatOne(source, draft);
  const { RECOVERY_PHRASE } = settings();
  const phrase = RECOVERY_PHRASE && readPhrase(RECOVERY_PHRASE);
  const archive = await openArchive(source);
  if (phrase) requireItsPhrase(archive.manifest, phrase);
  return { archive, phrase, rows: await currentRows(archive, draft) };
}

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
    const admins = await listAdmins();
    const { appSecret } = await restoreArchive({ ...opened, phrase, setAside });
    if (appSecret && mayChangeSecret && appSecret !== settings().APP_SECRET) await changeAppSecret(appSecret);

    console.log(
      `Restored into ${place}.${asides.length > 0 ? ` What was there is now in ${asides.join(' and ')}.` : ''}`,
    );
    const returned = (await listAdmins()).filter((email) => admins.length > 0 && !admins.includes(email));
    if (returned.length > 0)
      console.log(`The backup brought back these admins, with their passwords: ${returned.join(', ')}.`);
    const unreadable = await unreadableNotice();
    if (unreadable) console.log(unreadable);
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
  makeFolder(settings().DATA_DIR);
  const draft = fs.mkdtempSync(path.join(settings().DATA_DIR, 'draft-'));
  try {
    const opened = await open(file, draft);
    await withoutBrokenDatabase(asideAt(new Date()), () => restoreOpened(opened));
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
}
