import fs from 'node:fs';
import path from 'node:path';
import { connectBackend } from '#cli/backend/connect';
import { serverRecord } from '#cli/backend/server-record';
import { pendingRestore } from '#cli/backend/snapshots';
import { refreshRunningSite } from '#cli/launcher/running-site';
import { settings } from '#lib/gateways/settings';

/** Runs a command against the database, whether or not the site is up, and has a running site show its effect. */
export async function withDatabase<T>(work: () => Promise<T>): Promise<T> {
  const { SUPABASE_URL, DATABASE_URL, DATA_DIR } = settings();
  const isNew =
    !SUPABASE_URL &&
    !DATABASE_URL &&
    ![path.join(DATA_DIR, 'pg'), serverRecord(DATA_DIR), pendingRestore(DATA_DIR)].some(fs.existsSync);
  const { disconnect } = await connectBackend();
  try {
    const result = await work();
    await refreshRunningSite();
    // A command run from the wrong folder would otherwise seem to have done nothing.
    if (isNew) console.error(`A new database was made in ${DATA_DIR}.`);
    return result;
  } finally {
    await disconnect();
  }
}
