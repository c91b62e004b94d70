import { adminHandler } from '#lib/server/admin/admin-handler';
import { exportSubscribers } from '#lib/server/alerts/admin-queries';
import { csvDownload } from '#lib/server/http/csv-download';

export const GET = adminHandler(async (admin) => csvDownload('subscribers', exportSubscribers(admin)));
