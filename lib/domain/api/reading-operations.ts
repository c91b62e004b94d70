import { z } from 'zod';
import { ASSUMPTION_FIELDS } from '#lib/domain/costs/assumptions';
import { dollars } from '#lib/domain/format';
import { FILTERS } from '#lib/domain/listings/filters';
import { MAX_SAVED_LISTINGS } from '#lib/domain/listings/saved-listing';
import { PLAUSIBLE_RENT_PER_SQ_FT } from '#lib/domain/listings/space';
import { DOWNLOADS } from '#lib/domain/market/downloads';
import { MIN_SAMPLE_SIZE } from '#lib/domain/market/figures';
import type { NumberField } from '#lib/domain/number-fields';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { DEFAULT_PAGE_SIZE } from '#lib/domain/search/options';
import { PRICE_RANGE, SEARCH_FIELDS } from '#lib/domain/search/read-search';
import type { Operation } from './operation';

// A page's own memory of what was typed.
const { typed, ...searchFields } = SEARCH_FIELDS;

export const LISTINGS: Operation = {
  id: 'searchListings',
  method: 'GET',
  path: '/api/listings',
  summary: 'Search listings',
  description: 'The site’s own search. The same parameters work on the home page.',
  parameters: { ...searchFields, price: z.string().regex(PRICE_RANGE) },
  notes: {
    ...Object.fromEntries(
      FILTERS.flatMap(({ params }) =>
        Object.entries(params).flatMap(([name, { note }]) => (note ? [[name, note]] : [])),
      ),
    ),
    group: 'A group of the home page.',
    sort: '`commute` needs the cookie that `/team-commute` sets.',
    pageSize: `${DEFAULT_PAGE_SIZE} by default.`,
    price: 'Both prices at once, as `0-2500` or `20000+`.',
  } satisfies Partial<Record<keyof typeof searchFields | 'price', string>>,
  example: { parameters: { borough: 'brooklyn', maxPrice: '5000', pageSize: '2' } },
  success: { status: 200, description: 'A page of listings.', reply: 'ListingPage' },
  refusals: { 400: 'A parameter cannot be read, or a minimum is above its maximum.' },
};

function numberSchema({ label, min, max, hasDecimals, initial }: NumberField) {
  const schema = (hasDecimals ? z.number() : z.int()).min(min).max(max);
  return schema.describe(initial === null ? `${label}.` : `${label}. ${initial} by default.`);
}

export const COMPARISON: Operation = {
  id: 'downloadComparison',
  method: 'GET',
  path: '/api/comparison',
  summary: 'Compare the cost of spaces',
  description: 'The table of `/compare` as a spreadsheet. It takes the parameters of that page’s share link.',
  parameters: {
    spaces: z.string(),
    ...Object.fromEntries(Object.entries(ASSUMPTION_FIELDS).map(([name, field]) => [name, numberSchema(field)])),
    exempt: z.literal('1'),
  },
  required: ['spaces'],
  notes: {
    spaces: `Up to ${MAX_SAVED_LISTINGS} listings, joined by \`_\`. Each is the first 12 digits of its id, without the hyphen.`,
    years: 'The term, rounded to whole months. Without it, each space has the term that it is listed with.',
    exempt: 'Leaves out Commercial Rent Tax.',
  },
  example: { parameters: { spaces: '000000000000', years: '3' } },
  success: { status: 200, description: 'The comparison.', type: 'text/csv' },
  refusals: { 400: 'A parameter cannot be read.', 404: 'No space named is on the site.', 429: 'Over 20 in a minute.' },
};

const { min, max } = PLAUSIBLE_RENT_PER_SQ_FT;

export const MARKET: Operation[] = [
  {
    id: 'listNeighborhoodRents',
    method: 'GET',
    path: '/api/market/neighborhoods',
    summary: 'Rents by neighborhood',
    description: `The median asking rent of all ${NEIGHBORHOODS.length}, over listings that are not leased and ask ${dollars(min)} to ${dollars(max)} per sq ft a year. It is null for fewer than ${MIN_SAMPLE_SIZE}.`,
    success: { status: 200, description: 'Every neighborhood.', reply: 'NeighborhoodRents' },
  },
  {
    id: 'downloadMarketData',
    method: 'GET',
    path: '/api/market/downloads/{file}',
    summary: 'Download market data',
    description: 'The figures behind the market pages, and the empty sheets that they are imported from.',
    parameters: { file: z.enum(DOWNLOADS) },
    example: { parameters: { file: 'neighborhoods.csv' } },
    success: { status: 200, description: 'UTF-8, with a byte order mark.', type: 'text/csv' },
    refusals: { 404: 'There is no such file.' },
  },
];
