import { Refusal } from '#lib/domain/refusal';
import { isCheckName } from '#lib/domain/testing/checks';
import { adminHandler } from '#lib/server/admin/admin-handler';
import { runCheck } from '#lib/server/testing/live-checks';

export const POST = adminHandler(async ({ database }, _request, { params }: { params: Promise<{ name: string }> }) => {
  const { name } = await params;
  if (!isCheckName(name)) throw new Refusal('There is no such check.', { status: 404 });
  return Response.json(await runCheck(name, database));
});
