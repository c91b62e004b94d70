// Keys of outside services. Nothing is remembered here, so a change holds at once on every instance.
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readableKeys, siteKeyring } from './keyring';
import { openText, sealText } from './sealed';

/** 'unreadable' is one whose key this site lacks, as after a restore without the recovery phrase. */
export type Secret =
  | { state: 'missing' }
  | { state: 'unreadable' }
  | { state: 'saved'; value: string; savedAt: string; isPaused: boolean };

const secrets = () => serviceClient().from('secrets');
const ownerOf = (name: string) => `secret:${name}`;

async function write(name: string, sealed: string | null) {
  await resultOf(secrets().upsert({ name, sealed, is_paused: false, saved_at: new Date().toISOString() }));
}

export const saveSecret = async (name: string, value: string) =>
  write(name, sealText((await siteKeyring()).keys[0], value, ownerOf(name)));

export const removeSecret = (name: string) => write(name, null);

export const resumeSecret = (name: string) => resultOf(secrets().update({ is_paused: false }).eq('name', name));

/** Reads several at once, and gives each by its name. */
export async function readSecrets(names: string[]) {
  const rows = await resultOf(secrets().select().in('name', names));
  const keys = rows.some(({ sealed }) => sealed) ? await readableKeys() : [];
  return (name: string): Secret => {
    const row = rows.find((one) => one.name === name);
    if (!row?.sealed) return { state: 'missing' };
    const value = openText(keys, row.sealed, ownerOf(name));
    return value === null
      ? { state: 'unreadable' }
      : { state: 'saved', value, savedAt: row.saved_at, isPaused: row.is_paused };
  };
}

export const readSecret = async (name: string) => (await readSecrets([name]))(name);
