import { z } from 'zod';
import { apiColumns, type CityRow, type Layout } from '#lib/domain/records/city-rows';
import { DATASETS, type Dataset } from '#lib/domain/records/datasets';
import { Refusal } from '#lib/domain/refusal';
import { settings } from '#lib/gateways/settings';
import { askService } from '#lib/gateways/ask-service';

export const PAGE_SIZE = 1000;

const rowSchema = z.record(z.string(), z.unknown());
const rowsSchema = z.union([
  z.array(rowSchema),
  z
    .object({ features: z.array(z.object({ properties: rowSchema })) })
    .transform(({ features }) => features.map(({ properties }) => properties)),
]);

/** Null for anything but a JSON list of rows, or GeoJSON, whose features' properties are its rows. */
export function parseRows(text: string): CityRow[] | null {
  try {
    return rowsSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

/** One page from NYC Open Data. Naming the columns makes the portal refuse the query once one of them is gone. */
export async function readOpenData(dataset: Dataset, layout: Layout<string>, where: string, offset: number) {
  const { OPEN_DATA_ORIGIN, OPEN_DATA_APP_TOKEN } = settings();
  const url = new URL(`/resource/${DATASETS[dataset].portalId}.json`, OPEN_DATA_ORIGIN);
  // Without an order, pages overlap and leave gaps.
  const query = {
    $select: apiColumns(layout).join(),
    $where: where,
    $order: ':id',
    $limit: PAGE_SIZE,
    $offset: offset,
  };
  url.search = Object.entries(query)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join('&');

  const headers = { accept: 'application/json', ...(OPEN_DATA_APP_TOKEN && { 'x-app-token': OPEN_DATA_APP_TOKEN }) };
  const reply = await askService(url, { headers, timeoutSeconds: 20, maxMegabytes: 20 });
  const rows = parseRows(reply?.bytes.toString() ?? '');
  if (!rows) throw new Refusal(`${url.host} answered with something other than a list of rows.`);
  return rows;
}
