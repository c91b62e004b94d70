// A database on a server names its data folder, in its comment. With any other folder, a command would back up
// without the site's files, store files that the site never sees, or seal keys for the wrong secret.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { createFileOnce } from '#cli/setup/create-file-once';
import type { Sql } from './database';

const MARK = 'nyc-lofts data folder';

/** A folder is known by an id, so that it may be moved. */
const idFile = (dataDir: string) => path.join(dataDir, 'folder-id');
const idOf = (dataDir: string) =>
  fs.existsSync(idFile(dataDir)) ? fs.readFileSync(idFile(dataDir), 'utf8').trim() : null;

/** Null when the database is this folder's, or nobody's yet. */
export async function objectToFolder(sql: Sql, dataDir: string) {
  const [database] = await sql<{ comment: string | null }>(
    `select shobj_description(oid, 'pg_database') as comment from pg_database where datname = current_database()`,
  );
  const [, id, folder] = new RegExp(`^${MARK} (\\S+) (.+)$`).exec(database?.comment ?? '') ?? [];
  if (!id || id === idOf(dataDir)) return null;
  return `it belongs to another data folder, last seen at ${folder}, which has its files and keys. Set DATA_DIR to that folder. If it is lost, write ${id} into ${idFile(dataDir)} to go on without them`;
}

/** Only the database's owner can. */
export async function claimForFolder(sql: Sql, dataDir: string) {
  createFileOnce(idFile(dataDir), randomUUID());
  const [owned] = await sql<{ statement: string }>(
    `select format('comment on database %I is %L', datname, $1::text) as statement from pg_database
     where datname = current_database() and pg_has_role(datdba, 'usage')`,
    [`${MARK} ${idOf(dataDir)} ${dataDir}`],
  );
  if (owned) await sql(owned.statement);
}
