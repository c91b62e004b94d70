import { readLeadFilters } from '#lib/domain/inquiries/lead-filters';
import { adminHandler } from '#lib/server/admin/admin-handler';
import { csvDownload } from '#lib/server/http/csv-download';
import { exportLeads } from '#lib/server/inquiries/export-inquiries';

export const GET = adminHandler(async ({ database }, request) =>
  csvDownload('leads', exportLeads(database, readLeadFilters(request.nextUrl.searchParams))),
);
