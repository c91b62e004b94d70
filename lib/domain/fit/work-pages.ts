import { MIN_SAMPLE_SIZE } from '#lib/domain/market/figures';
import { boroughInSentence, BOROUGHS } from '#lib/domain/places/boroughs';
import type { UseSlug } from '#lib/domain/uses/uses';
import { WORK_GUIDES } from './guides';
import type { WorkFigures } from './shapes';
import { decidingNeeds, WORK } from './work';

export const WORK_INDEX = '/spaces-for';
/** With fewer spaces, a page is not worth a search engine's visitor. */
export const FEWEST_TO_INDEX = 5;

type Borough = (typeof BOROUGHS)[number];

const NO_RENTS = { medianRent: null, medianRate: null, medianSize: null };
const NO_SPACES = { count: 0, changedAt: null, sampleSize: 0, ...NO_RENTS };

/** One kind of work's page, for the city or a borough. */
export function workPage(use: UseSlug, all: WorkFigures, borough?: Borough) {
  const figuresIn = (name: string | null) => all.find((row) => row.borough === name) ?? NO_SPACES;
  const figures = figuresIn(borough?.name ?? null);
  const place = borough ? boroughInSentence(borough.name) : 'New York';
  // A borough that has all of the city's spaces would repeat the city's page.
  const isRepeat = borough !== undefined && figures.count === figuresIn(null).count;
  return {
    use,
    borough,
    place,
    title: `${WORK_GUIDES[use].title} in ${place}`,
    path: [WORK_INDEX, use, borough?.slug].filter(Boolean).join('/'),
    figures: { ...figures, ...(figures.sampleSize < MIN_SAMPLE_SIZE && NO_RENTS) },
    isIndexed: figures.count >= FEWEST_TO_INDEX && !isRepeat,
  };
}
export type WorkPage = ReturnType<typeof workPage>;

export const boroughPages = (use: UseSlug, all: WorkFigures) => BOROUGHS.map((borough) => workPage(use, all, borough));

const AND = new Intl.ListFormat('en-US');

/** What puts a space on the page. */
export function matchingRule(use: UseSlug) {
  if (use === 'office') return 'These are listed as offices, or their landlord allows office work.';
  const needs = decidingNeeds(use).map(({ met }) => met({}).toLowerCase());
  const allows = `A space is here if its landlord allows ${WORK[use].noun} and states nothing against it`;
  return needs.length > 0 ? `${allows}, or if it lists ${AND.format(needs)} and does not bar the work.` : `${allows}.`;
}
