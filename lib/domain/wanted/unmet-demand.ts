import { SIZE_EDGES, sizeBand } from '#lib/domain/analytics/demand';
import { dollars, plural } from '#lib/domain/format';
import { boroughInSentence } from '#lib/domain/places/boroughs';
import { boroughLabel } from '#lib/domain/places/harlem';
import { searchArea } from '#lib/domain/places/search-areas';
import type { UnmetDemand } from './shapes';

/** The most that each band of budgets holds, in dollars a month. */
export const BUDGET_TOPS = [1000, 2500, 5000, 10_000, 20_000];

export type UnmetRow = { label: string; posts: number; visits: number };

function budgetLabel(band: number) {
  const [below, top] = [BUDGET_TOPS[band - 1], BUDGET_TOPS[band]];
  if (!top) return `Over ${dollars(below ?? 0)}`;
  return below ? `${dollars(below + 1)}–${dollars(top)}` : `Up to ${dollars(top)}`;
}

const inBands = (tallies: UnmetDemand['sizes'], edges: number[], labelOf: (band: number) => string) =>
  Array.from({ length: edges.length + 1 }, (_, band) => {
    const { posts = 0, visits = 0 } = tallies.find(({ key }) => key === String(band)) ?? {};
    return { label: labelOf(band), posts, visits };
  });

const mostWantedFirst = (a: UnmetRow, b: UnmetRow) =>
  b.posts - a.posts || b.visits - a.visits || a.label.localeCompare(b.label);

export const unmetRows = ({ neighborhoods, boroughs, sizes, budgets }: UnmetDemand) => ({
  Neighborhood: [
    ...neighborhoods.map(({ key, ...tally }) => ({ ...tally, label: searchArea(key)?.name ?? key })),
    ...boroughs.map(({ key, ...tally }) => ({
      ...tally,
      label: `Anywhere in ${boroughInSentence(boroughLabel(key))}`,
    })),
  ].sort(mostWantedFirst),
  Size: inBands(sizes, SIZE_EDGES, (band) => sizeBand(band).label),
  Budget: inBands(budgets, BUDGET_TOPS, budgetLabel),
});

/** A post says more than a search does, so posts decide where there are any. */
export function unmetFinding(rows: UnmetRow[], subject: string) {
  const [first, second] = rows.toSorted(mostWantedFirst);
  if (!first || first.posts + first.visits === 0) return `No post or empty search named a ${subject}`;
  if (second?.posts === first.posts && second.visits === first.visits) return `No one ${subject} leads`;
  const counts = [first.posts && plural(first.posts, 'post'), first.visits && plural(first.visits, 'visit')];
  return `${first.label} leads, with ${counts.filter(Boolean).join(' and ')}`;
}
