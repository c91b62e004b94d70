// A restore that an admin asks for: of a backup in the site's own place, with the present state saved there first.
import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { serverSettings } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { addAdmin, listAdmins, randomPassword } from '#lib/server/admin/accounts';
import { recordChange } from '#lib/server/admin/record-change';
import { pausedNotice } from '#lib/server/keys/connections';
import { readableKeys, siteKeyring } from '#lib/server/keys/keyring';
import { readPhrase } from '#lib/server/keys/phrase';
import { openText, sealText } from '#lib/server/keys/sealed';
import type { Source } from './archive';
import { discardBackup, findBackup } from './kept-backups';
import { makeBackup } from './make-backup';
import { persist } from './persist';
import { needsPhrase, restoreSite, type Opened } from './restore';
import { queueRun, type Run } from './runs';
import { plannedStore, type Store } from './store';

const OWNER = 'restore';

/** What a restore needs from the process that it runs in. */
export type Host = {
  open(source: Source, phrase?: string): Promise<Opened>;
  changeAppSecret?(secret: string): Promise<void>;
};

const formSchema = z.object({
  name: z.string('Choose a backup.'),
  phrase: z.string().trim().max(1000).optional(),
  withoutPhrase: z.string().optional(),
});
const requestSchema = formSchema.extend({ email: z.string() });

function readTypedPhrase(typed: string) {
  try {
    return readPhrase(typed);
  } catch (error) {
    throw isRefusal(error) ? new Refusal(error.message, { field: 'phrase' }) : error;
  }
}

export async function queueRestore({ email }: { email: string }, fields: unknown) {
  const form = parseInput(formSchema, fields);
  const request = { ...form, email, phrase: form.phrase ? readTypedPhrase(form.phrase) : undefined };
  await findBackup(await plannedStore(), form.name);
  const sealed_request = sealText((await siteKeyring()).keys[0], JSON.stringify(request), OWNER);
  await queueRun({ kind: 'restore', sealed_request });
}

/** The backup may not know this admin, or may have a password that they have forgotten or that has leaked. */
async function keeperOfAccess(address: string) {
  const hash = await resultOf(serviceClient().rpc('password_hash_of', { address }));
  if (!(await listAdmins()).includes(address)) throw new Refusal(`${address} is no longer an admin.`);
  return () =>
    persist(async () => {
      if (!(await listAdmins()).includes(address)) await addAdmin(address, randomPassword());
      await resultOf(serviceClient().rpc('set_password_hash', { address, hash }));
    });
}

/** Everything that comes before the site is touched. */
async function prepare({ sealed_request }: Run, store: Store, host: Host) {
  const request = openText(await readableKeys(), sealed_request ?? '', OWNER);
  const { name, email, phrase, withoutPhrase } = requestSchema.parse(JSON.parse(request ?? ''));
  const opened = await host.open(await findBackup(store, name), phrase);
  const lacksPhrase = !phrase && (await needsPhrase(opened.archive.manifest));
  if (lacksPhrase && !withoutPhrase)
    throw new Refusal(
      'This backup has keys that this site cannot open, as when another site made it. Give its recovery phrase, or choose to go on without.',
    );
  const precaution = await makeBackup(store, 'before-restore').catch((error: unknown) => {
    throw isRefusal(error) ? new Refusal(`The present state could not be backed up first. ${error.message}`) : error;
  });
  return { name, email, opened, lacksPhrase, precaution, onReplaced: await keeperOfAccess(email) };
}

/** Gives what the admin should know. */
export async function restoreKept(run: Run, store: Store, host: Host) {
  const prepared = await prepare(run, store, host).catch((error: unknown) => {
    if (!isRefusal(error) || error.message.endsWith('Nothing was changed.')) throw error;
    throw new Refusal(`${error.message} Nothing was changed.`);
  });
  const { name, email, opened, lacksPhrase, precaution, onReplaced } = prepared;
  const { appSecret, returnedAdmins } = await restoreSite(
    { ...opened, onReplaced, setAside: (at, write) => makeBackup(store, 'before-restore', at, write) },
    host.changeAppSecret,
  );
  // What was set aside has all of that, and the writes that came after it. The restore stands even if these fail.
  await discardBackup(store, precaution).catch(() => {});
  await recordChange({ email }, `Restored the backup ${name}.`, '/admin/backups').catch(() => {});
  const notes = [
    `${name} was restored for ${email}. To undo that, restore the newest backup that is marked “Before a restore”.`,
    returnedAdmins.length > 0 && `It brought back these admins, with their passwords: ${returnedAdmins.join(', ')}.`,
    await pausedNotice().catch(() => null),
    lacksPhrase &&
      'Any identity numbers, documents and saved keys in it cannot be read. Restoring it with its recovery phrase brings them back.',
    appSecret !== serverSettings().APP_SECRET &&
      'Private links that were mailed before the backup no longer work, since this site signs them with another secret.',
  ];
  return notes.filter(Boolean).join(' ');
}
