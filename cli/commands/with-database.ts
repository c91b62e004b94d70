import fs from 'node:fs';
import path from 'node:path';
import { connectBackend } from '#cli/backend/connect';
import { serverRecord } from '#cli/backend/server-record';
import { refreshRunningSite } from '#cli/launcher/running-site';
import { settings } from '#lib/gateways/settings';
import { followConnections } from '#lib/server/keys/connections';

/** Whether connecting would make a new embedded database. */
export function isNewSite() {
  const { SUPABASE_URL, DATABASE_URL, DATA_DIR } = settings();
  return !SUPABASE_URL && !DATABASE_URL && ![path.join(DATA_DIR, 'pg'), serverRecord(DATA_DIR)].some(fs.existsSync);
}

/** Runs a command against the database, whether or not the site is up, and has a running site show its effect. */
export async function withDatabase<T>(work: () => Promise<T>): Promise<T> {
  const isNew = isNewSite();
  const { disconnect } = await connectBackend();
  try {
    await followConnections();
    const result = await work();
    await refreshRunningSite();
    // A command run from the wrong folder would otherwise seem to have done nothing.
    if (isNew) console.error(`A new database was made in ${settings().DATA_DIR}.`);
    return result;
  } finally {
    await disconnect();
  }
}
