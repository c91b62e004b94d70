import type { PgliteConnection } from '@supabase/lite/pglite';
import type { PostgresConnection } from '@supabase/lite/postgres';

export type Sql = <Row>(query: string, parameters?: unknown[]) => Promise<Row[]>;

/** The Postgres under the local backend: PGlite in the data folder, or a server. */
export type Database = {
  connection: PgliteConnection | PostgresConnection;
  /** Runs one statement as the owner. */
  sql: Sql;
  /** Runs several statements as one transaction, and gives the text in the last one's column `value`. */
  lastValueOf(statements: string): Promise<string | null>;
  requestsAtOnce: number;
  /** Where its stored files are, if not in the usual folder. */
  filesFolder?: string;
  /** Runs the migrations, with whatever this kind of database needs around them. */
  setUp(migrate: () => Promise<void>): Promise<void>;
  /** What a server does by itself. Each step is run between requests. */
  upkeep?(): AsyncGenerator<void>;
  close(): Promise<void>;
};

/** By type id. PostgREST sends numeric as a number, a date as YYYY-MM-DD and timestamptz as ISO 8601. */
export const PARSERS: Record<number, (text: string) => unknown> = {
  1700: Number,
  1082: String,
  1184: (text) => text.replace(' ', 'T').replace(/([+-]\d\d)$/, '$1:00'),
};
