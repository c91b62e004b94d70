import { z } from 'zod';
import { marketImportSchema } from '#lib/domain/market/shapes';
import type { SheetKind } from '#lib/domain/market/sheets/kinds';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient, type Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

export const listMarketImports = async (database: Client) =>
  resultOf(database.rpc('market_imports'), z.array(marketImportSchema));

/** Gives the number of rows removed. */
export async function removeMarketImport(kind: SheetKind, name: string) {
  const database = serviceClient();
  const held = (await listMarketImports(database)).find((entry) => entry.kind === kind && entry.name === name);
  if (!held) throw new Refusal(`There is no import of ${kind} named "${name}".`, { status: 404 });
  await resultOf(
    database
      .from(kind === 'snapshots' ? 'market_snapshots' : 'signed_leases')
      .delete()
      .eq('import_name', name),
  );
  return held.rowCount;
}
