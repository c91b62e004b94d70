import type { SheetOptions } from '#lib/domain/sheets/shapes';
import { inReader } from '#lib/gateways/reader/in-reader';
import { fetchPolicy } from '#lib/gateways/settings';
import { loadSheet } from '#lib/gateways/sheets/load-sheet';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { toOptions } from './run-row';

/** The columns, defaults and status words of a source's last import. Null for a new source. */
export async function savedOptionsOf(name: string) {
  const [source] = await resultOf(
    serviceClient().from('sources').select('options').eq('name', name).is('removed_at', null),
  );
  return source ? toOptions(source.options) : null;
}

export const readSheet = async (location: string, options: SheetOptions) =>
  inReader('listings', await loadSheet(location, { ...fetchPolicy(), everyTab: true }), options, new Date());
