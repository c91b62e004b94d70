import type { Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

/** What is stored under some keys, and the version of a form that holds them, from a single read. `others` do not count in it. */
export async function readSettingRows(database: Client, keys: string[], others: string[] = []) {
  const rows = await resultOf(
    database
      .from('admin_settings')
      .select()
      .in('setting_key', [...keys, ...others]),
  );
  return {
    stored: Object.fromEntries(rows.map((row): [string, unknown] => [row.setting_key, row.setting_value])),
    version: rows.reduce((sum, row) => sum + (keys.includes(row.setting_key) ? row.version : 0), 0),
  };
}
