import path from 'node:path';

const SQL = /^supabase\/(schemas|migrations)\//;
const SQL_TESTS = ['supabase/tests/schemas.db.test.ts', 'supabase/tests/access.db.test.ts'];

const isDatabaseTest = (file: string) => file.endsWith('.db.test.ts');

/** A topic has the same name in every layer. Elsewhere a folder is its own topic. */
const topicOf = (file: string) =>
  /^(?:lib\/(?:domain|gateways|server)|components|supabase\/schemas)\/([^/]+)\//.exec(file)?.[1] ?? path.dirname(file);

/**
 * Nearly every database test imports nearly everything, and none imports SQL or the backend's process. So those are
 * chosen by topic, and all other tests by what they import.
 */
export function touchedTests(changed: string[], importing: string[], allTests: string[]) {
  const topics = new Set(changed.filter((file) => !file.includes('.test.')).map(topicOf));
  const hasSql = changed.some((file) => SQL.test(file));
  const run = allTests.filter((test) =>
    isDatabaseTest(test)
      ? changed.includes(test) || topics.has(topicOf(test)) || (hasSql && SQL_TESTS.includes(test))
      : importing.includes(test),
  );
  return { run, left: importing.filter((test) => !run.includes(test)) };
}
