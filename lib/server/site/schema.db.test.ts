import fs from 'node:fs';
import { NextRequest } from 'next/server';
import { GET } from '../../../app/api/health/route';
import { runCli } from '../../../e2e/support/data-folder';
import { testBackend } from '../../../supabase/tests/backend';

const backend = testBackend();
const files = fs.readdirSync('supabase/migrations');

async function verdicts() {
  const health = await GET(new NextRequest('http://localhost/api/health'));
  const { code, stderr } = await runCli(['supabase', 'check'], backend.env);
  return [health.status, (await health.json()).error?.message, code, stderr.trim()];
}

test('health and the check before a deploy name a migration that the database lacks', async () => {
  process.env.MIGRATION_FILES = files.join();
  expect(await verdicts()).toEqual([200, undefined, 0, '']);

  await backend.sql(`delete from supabase_migrations.schema_migrations where version = $1`, [files[3].split('_')[0]]);
  const lacks = `The database lacks 1 of the migrations, from ${files[3]}. Run \`supabase db push\`.`;
  expect(await verdicts()).toEqual([503, lacks, 1, lacks]);
});
