import { findPostgres, startPostgres } from './postgres';

/** TEST_DATABASE is `postgres` or `embedded`. Without it, the tests take a server where one is installed. */
export default async function globalSetup() {
  const wanted = process.env.TEST_DATABASE;
  if (wanted === 'postgres' && !findPostgres()) throw new Error('TEST_DATABASE=postgres, but none is installed.');
  if (wanted === 'embedded' || !findPostgres()) {
    globalThis.testDatabase = 'the embedded database (PGlite). Those that need a PostgreSQL server are skipped';
  } else {
    globalThis.postgres = await startPostgres();
    process.env.TEST_POSTGRES_PORT = String(globalThis.postgres.port);
    globalThis.testDatabase = `PostgreSQL ${globalThis.postgres.version}, with Supabase's 8 s lock_timeout`;
  }
}
