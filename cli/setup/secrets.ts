import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { makeFolder, replaceFile } from '#lib/gateways/flush';
import { createFileOnce } from './create-file-once';

const FOLLOW_EVERY_MS = 500;

const random = () => randomBytes(32).toString('base64url');

const generate = () => ({
  JWT_SECRET: random(),
  SUPABASE_PUBLISHABLE_KEY: `sb_publishable_${random()}`,
  SUPABASE_SECRET_KEY: `sb_secret_${random()}`,
  APP_SECRET: random(),
  CRON_SECRET: random(),
});

export type Secrets = ReturnType<typeof generate>;

export const secretsFile = (dataDir: string) => path.join(dataDir, 'secrets.json');

/** The data folder's secrets, generated on first use. */
export function localSecrets(dataDir: string): Secrets {
  makeFolder(dataDir);
  const file = secretsFile(dataDir);
  if (!fs.existsSync(file)) createFileOnce(file, JSON.stringify(generate(), null, 2));
  return JSON.parse(fs.readFileSync(file, 'utf8')) as Secrets;
}

export const storeAppSecret = (dataDir: string, APP_SECRET: string) =>
  replaceFile(secretsFile(dataDir), JSON.stringify({ ...localSecrets(dataDir), APP_SECRET }, null, 2));

/** Has this process use the APP_SECRET that a rotation or a restore writes, but not one of a file that was made anew. */
export function followAppSecret(dataDir: string) {
  fs.watchFile(secretsFile(dataDir), { persistent: false, interval: FOLLOW_EVERY_MS }, async () => {
    const reading = fs.promises.readFile(secretsFile(dataDir), 'utf8');
    const stored = (await reading.then(JSON.parse).catch(() => null)) as Secrets | null;
    if (stored && stored.SUPABASE_SECRET_KEY === process.env.SUPABASE_SECRET_KEY)
      process.env.APP_SECRET = stored.APP_SECRET;
  });
}
