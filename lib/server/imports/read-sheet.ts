import { readListings } from '#lib/domain/imports/read-listings';
import type { SheetOptions } from '#lib/domain/sheets/report';
import { fetchPolicy } from '#lib/gateways/settings';
import { loadTable } from '#lib/gateways/sheets/load-table';

export const readSheet = async (location: string, options: SheetOptions) =>
  readListings(await loadTable(location, fetchPolicy(), options.tab), options, new Date());
