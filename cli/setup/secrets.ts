import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { createFileOnce } from './create-file-once';
import { makeFolder } from './flush';

const random = () => randomBytes(32).toString('base64url');

const generate = () => ({
  JWT_SECRET: random(),
  SUPABASE_PUBLISHABLE_KEY: `sb_publishable_${random()}`,
  SUPABASE_SECRET_KEY: `sb_secret_${random()}`,
  APP_SECRET: random(),
  CRON_SECRET: random(),
});

export type Secrets = ReturnType<typeof generate>;

/** The data folder's secrets, generated on first use. */
export function localSecrets(dataDir: string): Secrets {
  makeFolder(dataDir);
  const file = path.join(dataDir, 'secrets.json');
  if (!fs.existsSync(file)) createFileOnce(file, JSON.stringify(generate(), null, 2));
  return JSON.parse(fs.readFileSync(file, 'utf8')) as Secrets;
}
