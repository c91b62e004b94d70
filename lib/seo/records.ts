import { datasetPage, PERMIT_DATASETS } from '#lib/domain/records/datasets';
import type { Census } from '#lib/domain/records/demographics';
import { DEMOGRAPHICS_PATH, PERMITS_PATH } from '#lib/domain/records/pages';
import type { PermitResults } from '#lib/domain/records/shapes';
import type { Site } from '#lib/domain/site/site';
import { dataset, type DatasetPage } from './dataset';
import type { StructuredData } from './json-ld';

export const PERMITS_PAGE = {
  title: 'NYC Building Permits by Address and Neighborhood',
  description:
    'See what work the Department of Buildings has permitted at an address or in a neighborhood, before you sign a lease there.',
  path: PERMITS_PATH,
};

export const DEMOGRAPHICS_PAGE = {
  title: 'NYC Demographics and Rental Data by Neighborhood',
  description:
    'Population, age, household income, residential rent and commuting in 30 New York neighborhoods, from the Census Bureau’s American Community Survey.',
  path: DEMOGRAPHICS_PATH,
};

type Origin = { isSample: boolean; updatedAt: string | null; isBasedOn?: string[] };

/** City records are sample or real, and dated, apart from the listings. */
const cityDataset = (site: Site, page: DatasetPage, { isBasedOn, ...origin }: Origin) =>
  ({ ...dataset({ ...site, catalogue: { ...site.catalogue, ...origin } }, page), isBasedOn }) as StructuredData;

export function permitsData(site: Site, { span, isSample, loadedOn }: PermitResults) {
  const dates = PERMIT_DATASETS.flatMap((name) => loadedOn[name] ?? []).sort();
  return cityDataset(
    site,
    { ...PERMITS_PAGE, name: PERMITS_PAGE.title, variables: ['Permits issued'], period: span ?? undefined },
    { isSample, updatedAt: dates.at(-1) ?? null, isBasedOn: isSample ? undefined : PERMIT_DATASETS.map(datasetPage) },
  );
}

export function demographicsData(site: Site, { lastYears }: Census) {
  const years = Object.values(lastYears);
  const variables = [
    'Population',
    'Median age',
    'Median household income',
    'Median gross rent',
    'Mean travel time to work',
  ];
  return cityDataset(
    site,
    {
      ...DEMOGRAPHICS_PAGE,
      name: DEMOGRAPHICS_PAGE.title,
      variables,
      period: [String(Math.min(...years) - 4), String(Math.max(...years))],
    },
    { isSample: false, updatedAt: null, isBasedOn: [datasetPage('acs')] },
  );
}
