import type { SheetOptions } from '#lib/domain/sheets/shapes';
import { inReader } from '#lib/gateways/reader/in-reader';
import { fetchPolicy } from '#lib/gateways/settings';
import { loadSheet } from '#lib/gateways/sheets/load-sheet';

export const readSheet = async (location: string, options: SheetOptions) =>
  inReader('listings', await loadSheet(location, fetchPolicy(), options.tab), options, new Date());
