import { touchedTests } from './touched-tests';

const UNIT = 'lib/domain/chat/reply.test.ts';
const [SEARCH, ALERTS] = ['search', 'alerts'].map((topic) => `lib/server/${topic}/${topic}.db.test.ts`);
const [BACKEND, SCHEMAS] = ['cli/backend/backend.db.test.ts', 'supabase/tests/schemas.db.test.ts'];
const ALL = [UNIT, SEARCH, ALERTS, BACKEND, SCHEMAS];

test("a rule's change runs the unit tests that import it, and its topic's database tests", () => {
  expect(touchedTests(['lib/domain/search/filters.ts'], [UNIT, SEARCH, ALERTS], ALL)).toEqual({
    run: [UNIT, SEARCH],
    left: [ALERTS],
  });
});

test.each([
  ['supabase/schemas/alerts/bulletins.sql', [ALERTS, SCHEMAS]],
  ['cli/backend/pglite.ts', [BACKEND]],
  [ALERTS, [ALERTS]],
  ['docs/developer/search.md', []],
])('%s, which no test imports, runs %j', (file, run) => {
  expect(touchedTests([file], [], ALL).run).toEqual(run);
});
