import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { toOptions, type RunRow } from './run-row';
import { BATCH_SIZE, type StagedRow } from './staged-row';

/** The source's own rows for the buildings that the operator chose to keep, to be staged after the sheet's. */
export async function keptRows(run: RunRow, sheetRows: () => StagedRow[]) {
  const wanted = new Set(toOptions(run.options).keptBuildings);
  if (wanted.size === 0) return [];
  const own = sheetRows();
  for (const { building_key } of own) wanted.delete(building_key);
  const database = serviceClient();
  const [source] = await resultOf(database.from('sources').select('id').eq('name', run.source_name));
  if (!source) return [];

  const kept = [];
  for (let start = 0, isFull = true; isFull; start += BATCH_SIZE) {
    const rows = await resultOf(
      database
        .from('source_rows')
        .select('row_key, building_key, floor_key, space_key, preference, data')
        .match({ source_id: source.id, is_listed: true })
        .order('position')
        .order('row_key')
        .range(start, start + BATCH_SIZE - 1),
    );
    kept.push(...rows.filter(({ building_key }) => wanted.has(building_key)));
    isFull = rows.length === BATCH_SIZE;
  }
  const keys = new Set(own.map(({ row_key }) => row_key));
  if (kept.some(({ row_key }) => keys.has(row_key)))
    throw new Refusal('This sheet uses the ids of spaces in the buildings to keep. Leave out its id column.');
  return kept.map((row, index) => ({ ...row, position: own.length + index + 1, sheet_row: 0 }));
}
