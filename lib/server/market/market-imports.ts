import { z } from 'zod';
import { marketImportSchema, marketRemovalSchema } from '#lib/domain/market/shapes';
import type { SheetKind } from '#lib/domain/market/sheets/kinds';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient, type Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

export const listMarketImports = async (database: Client) =>
  resultOf(database.rpc('market_imports'), z.array(marketImportSchema));

export async function removeMarketImport(kind: SheetKind, name: string) {
  const removal = await resultOf(
    serviceClient().rpc('remove_market_import', { sheet_kind: kind, sheet_name: name }),
    marketRemovalSchema,
  );
  if (removal.rowCount === 0) throw new Refusal(`There is no import of ${kind} named "${name}".`, { status: 404 });
  return removal;
}
