import type { Reply } from '#lib/domain/api/replies';
import { handler } from '#lib/server/http/handler';
import { pingDatabase } from '#lib/server/site/queries';
import { requireMigrations } from '#lib/server/site/schema';

export const GET = handler(async () => {
  await requireMigrations(process.env.MIGRATION_FILES?.split(',') ?? []);
  await pingDatabase();
  return Response.json({ status: 'ok' } satisfies Reply<'Health'>, { headers: { 'cache-control': 'no-store' } });
}, 'The database is not answering.');
