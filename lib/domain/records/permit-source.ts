import { dateText } from '#lib/domain/format';
import type { Provenance } from '#lib/domain/market/provenance';
import { DATASETS, PERMIT_DATASETS } from './datasets';
import type { PermitResults } from './shapes';

/**
 * It is dated by whichever dataset was loaded longer ago, and names the newest permit's day,
 * since a file loaded today may be years old. Null until a dataset has been loaded.
 */
export function permitSource(
  { loadedOn, span }: Pick<PermitResults, 'loadedOn' | 'span'>,
  isSample: boolean,
  today: string,
): Provenance | null {
  if (isSample) return { name: 'Made up, in place of the city’s permits', date: today, isSample };
  const loaded = PERMIT_DATASETS.filter((dataset) => loadedOn[dataset]);
  const [date] = loaded.map((dataset) => loadedOn[dataset]).sort();
  const names = loaded.map((dataset) => DATASETS[dataset].name).join('; ');
  const reach = span ? `, issued up to ${dateText(span[1])}` : '';
  return date ? { name: `${DATASETS['dob-now'].publisher} (${names})${reach}`, date } : null;
}
