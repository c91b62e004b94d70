import fs from 'node:fs';
import path from 'node:path';
import { recordedServer, serverName } from '#cli/backend/server-record';
import { keyNotices, PHRASE_ADVICE } from '#cli/backups/notices';
import { fromCallersFolder } from '#cli/setup/environment';
import { archiveName } from '#lib/domain/backups/names';
import { plural } from '#lib/domain/format';
import { Refusal } from '#lib/domain/refusal';
import { settings } from '#lib/gateways/settings';
import { fileSource, saveArchive, unfinishedName } from '#lib/server/backups/archive-file';
import { backUp } from '#lib/server/backups/back-up';
import { proveArchive } from '#lib/server/backups/prove-archive';
import { secretName } from '#lib/server/keys/keyring';
import { givePhrase } from '#lib/server/keys/phrase';
import { isNewSite, withDatabase } from './with-database';

const MISSING_FILES_NAMED = 5;

async function tellOfKeys() {
  // Only a person is shown the words. A scheduler's log may well lie beside the backups.
  if (process.stderr.isTTY) await givePhrase((words) => console.error(`\n  ${words}\n\n${PHRASE_ADVICE}\n`));
  for (const notice of await keyNotices()) console.error(notice);
}

/** Connecting would make an empty site, and a backup of that would pass for the real one. */
function requireSite() {
  const { DATA_DIR, DATABASE_URL, SUPABASE_URL } = settings();
  if (isNewSite()) throw new Refusal(`There is no database in ${DATA_DIR}.`);
  if (DATABASE_URL && !SUPABASE_URL && recordedServer(DATA_DIR) !== serverName(DATABASE_URL))
    throw new Refusal(
      `${DATA_DIR} does not hold a site that runs on the PostgreSQL database ${serverName(DATABASE_URL)}. Give \`backup\` the DATA_DIR and DATABASE_URL that the site last ran with.`,
    );
}

export async function backup(name = archiveName(new Date())) {
  const file = fromCallersFolder(name);
  requireSite();
  if (fs.existsSync(file)) throw new Refusal(`${file} exists already. Name a new file.`);
  if (!fs.existsSync(path.dirname(file))) throw new Refusal(`There is no folder ${path.dirname(file)}.`);

  await withDatabase(async () => {
    const { hasRightSecret, missingFiles } = await saveArchive(file, async (output) => {
      const made = await backUp(output);
      await proveArchive(fileSource(unfinishedName(file)));
      return made;
    });
    console.log(file);
    if (missingFiles.length > 0) {
      const some = missingFiles.slice(0, MISSING_FILES_NAMED).join(', ');
      console.error(`The backup lacks ${plural(missingFiles.length, 'file')} that storage has lost: ${some}`);
    }
    if (hasRightSecret) return tellOfKeys();
    console.error(
      `${secretName()} does not open the site's keys. The backup holds them sealed as they are, and does not hold APP_SECRET.`,
    );
  });
}
