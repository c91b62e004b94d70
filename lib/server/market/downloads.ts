import { newYorkDate } from '#lib/domain/calendar';
import { csvLines } from '#lib/domain/csv';
import type { Download } from '#lib/domain/market/downloads';
import { shownFigures } from '#lib/domain/market/figures';
import { inCents } from '#lib/domain/market/formats';
import { monthlyFigures } from '#lib/domain/market/history';
import { LEASE_LAYOUT, SNAPSHOT_LAYOUT, template } from '#lib/domain/market/sheets/layouts';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { Refusal } from '#lib/domain/refusal';
import { keysOf } from '#lib/domain/shapes';
import { allPages } from '#lib/gateways/supabase/all-pages';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { getCatalogue } from '#lib/server/site/queries';
import { getMarketHistory, getMarketSummary } from './queries';

type Rows = unknown[][];

/** Named and dated as the charts of the same figures are. */
async function withSource([headings = [], ...rows]: Rows): Promise<Rows> {
  const source = (await getCatalogue()).isSample ? 'Sample data' : "This site's listings";
  const today = newYorkDate(new Date());
  return [[...headings, 'Source', 'As of'], ...rows.map((row) => [...row, source, today])];
}

async function neighborhoods() {
  const market = await getMarketSummary();
  const rows = NEIGHBORHOODS.map(({ slug, name, borough }) => {
    const figures = shownFigures(market.neighborhoods[slug]);
    const rates = [figures.lowRate, figures.medianRate, figures.highRate].map(inCents);
    return [
      name,
      borough,
      newYorkDate(new Date()),
      figures.availableCount,
      figures.sampleSize,
      ...rates,
      figures.medianSize,
    ];
  });
  const rates = ['Lower quartile', 'Median', 'Upper quartile'].map((name) => `${name} asking rent per sq ft`);
  return withSource([
    ['Neighborhood', 'Borough', 'Date', 'Available', 'Priced listings', ...rates, 'Median size'],
    ...rows,
  ]);
}

async function history() {
  const past = await getMarketHistory(null, null);
  const parts = [...new Set(past.months.map(({ part }) => part))].sort();
  const rows = parts
    .flatMap((part) => monthlyFigures(past, part))
    .map((row) => [row.day, row.part, row.supply, row.sampleSize, row.medianRate, row.daysSampleSize, row.medianDays]);
  const figures = ['Priced listings', 'Median asking rent per sq ft', 'Dated listings', 'Median days on market'];
  return withSource([['Date', 'Borough or type', 'Spaces on the market', ...figures], ...rows]);
}

async function sheetOf<Row>(layout: Record<string, (row: Row) => unknown>, pages: AsyncIterable<Row[]>) {
  const rows: Rows = [Object.keys(layout)];
  for await (const page of pages) rows.push(...page.map((row) => Object.values(layout).map((cell) => cell(row))));
  return rows;
}

const FILES: Record<Download, () => Promise<Rows> | Rows> = {
  'neighborhoods.csv': neighborhoods,
  'history.csv': history,
  'snapshots.csv': () =>
    sheetOf(
      SNAPSHOT_LAYOUT,
      allPages((from, to) =>
        resultOf(anonClient().from('market_snapshots').select().order('snapshot_key').range(from, to)),
      ),
    ),
  'leases.csv': () =>
    sheetOf(
      LEASE_LAYOUT,
      allPages((from, to) => resultOf(anonClient().from('signed_leases').select().order('lease_key').range(from, to))),
    ),
  'snapshots-template.csv': () => template('snapshots'),
  'leases-template.csv': () => template('leases'),
};

/** The byte order mark tells Excel that the text is UTF-8. */
export async function marketDownload(file: string) {
  const name = keysOf(FILES).safeParse(file).data;
  if (!name) throw new Refusal('There is no such download.', { status: 404 });
  return `\ufeff${csvLines(await FILES[name]())}`;
}
