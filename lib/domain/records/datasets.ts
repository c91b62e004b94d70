/** In the order that a sync takes them: a lot's ZIP code widens the area whose permits are kept. */
export const DATASETS = {
  pluto: { name: 'PLUTO', publisher: 'NYC Department of City Planning', portalId: '64uk-42ks', everyDays: 1 },
  'dob-now': {
    name: 'DOB NOW: Build, Approved Permits',
    publisher: 'NYC Department of Buildings',
    portalId: 'rbx6-tga4',
    everyDays: 1,
  },
  'dob-issuance': {
    name: 'DOB Permit Issuance',
    publisher: 'NYC Department of Buildings',
    portalId: 'ipu4-2q9a',
    everyDays: 1,
  },
  acs: {
    name: 'American Community Survey',
    publisher: 'NYC Department of City Planning',
    portalId: null,
    everyDays: 30,
  },
} as const;

export type Dataset = keyof typeof DATASETS;
export type PermitDataset = 'dob-now' | 'dob-issuance';

export const DATASET_NAMES = Object.keys(DATASETS) as Dataset[];
export const PERMIT_DATASETS: PermitDataset[] = ['dob-now', 'dob-issuance'];

export function datasetPage(dataset: Dataset) {
  const { portalId } = DATASETS[dataset];
  return portalId ? `https://data.cityofnewyork.us/d/${portalId}` : 'https://popfactfinder.planning.nyc.gov/';
}
