import { incomeRows } from '#lib/domain/income/income';
import { adminHandler } from '#lib/server/admin/admin-handler';
import { csvDownload } from '#lib/server/http/csv-download';
import { readLedgerByMonth } from '#lib/server/income/read-income';

export const GET = adminHandler(async (admin) =>
  csvDownload('income', [incomeRows((await readLedgerByMonth(admin)).sums)]),
);
