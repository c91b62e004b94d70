import { adminHandler } from '#lib/server/admin/admin-handler';
import { downloadBackup } from '#lib/server/backups/download';

export const GET = adminHandler(async (admin, _request, { params }: { params: Promise<{ name: string }> }) =>
  downloadBackup(admin, (await params).name),
);
