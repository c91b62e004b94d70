// A data folder records the PostgreSQL server that its site runs on. Otherwise a command that was run without
// DATABASE_URL would write to an embedded database that nobody reads.
import fs from 'node:fs';
import path from 'node:path';
import { replaceFile } from '#lib/gateways/flush';

export const serverRecord = (dataDir: string) => path.join(dataDir, 'database-server');

/** Names the database with no password, for messages. */
export function serverName(url: string) {
  const { host, pathname, searchParams } = new URL(url);
  return `${searchParams.get('host') ?? host}${pathname}`;
}

export const recordedServer = (dataDir: string) =>
  fs.existsSync(serverRecord(dataDir)) ? fs.readFileSync(serverRecord(dataDir), 'utf8') : null;

export const recordServer = (dataDir: string, url: string) => replaceFile(serverRecord(dataDir), serverName(url));
