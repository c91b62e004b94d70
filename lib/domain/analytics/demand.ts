import { count } from '#lib/domain/format';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { searchUrl } from '#lib/domain/search/search-url';

/** Where one band of sizes ends and the next starts, in square feet. */
export const SIZE_EDGES = [500, 1000, 2500, 5000, 10_000];
/** With fewer visits than this, a gap between demand and supply is chance. */
const FEWEST_VISITS_FOR_A_FINDING = 5;
const SMALLEST_GAP = 0.05;

export type Tally<Key> = { key: Key; visits: number; spaces: number };
/** `visits` searched for it in the period, and `spaces` are on the market now. Shares are of all rows, 0 to 1. */
export type Demand = Omit<Tally<never>, 'key'> & {
  label: string;
  href: string;
  visitShare: number;
  spaceShare: number;
};

function withShares<Key>(rows: { key: Key; label: string; href: string }[], tallies: Tally<Key>[]): Demand[] {
  const counted = rows.map(({ key, ...row }) => {
    const { visits = 0, spaces = 0 } = tallies.find((tally) => tally.key === key) ?? {};
    return { ...row, visits, spaces };
  });
  const total = (name: 'visits' | 'spaces') => counted.reduce((sum, row) => sum + row[name], 0) || 1;
  return counted.map((row) => ({
    ...row,
    visitShare: row.visits / total('visits'),
    spaceShare: row.spaces / total('spaces'),
  }));
}

/** Most wanted first. */
export const demandByNeighborhood = (tallies: Tally<string>[]) =>
  withShares<string>(
    NEIGHBORHOODS.map(({ slug, name }) => ({ key: slug, label: name, href: searchUrl({ neighborhood: [slug] }) })),
    tallies,
  ).sort((a, b) => b.visits - a.visits || b.spaces - a.spaces);

export function sizeBand(key: number) {
  const [minSize, next] = [SIZE_EDGES[key - 1], SIZE_EDGES[key]];
  const maxSize = next && next - 1;
  const from = count(minSize ?? 0);
  const range = !next ? `${from}+` : minSize ? `${from}–${count(next - 1)}` : `Under ${count(next)}`;
  return { key, label: `${range} sq ft`, href: searchUrl({ minSize, maxSize }) };
}

/** Smallest first. */
export const demandBySize = (tallies: Tally<number>[]) =>
  withShares(
    Array.from({ length: SIZE_EDGES.length + 1 }, (_, key) => sizeBand(key)),
    tallies,
  );

export const percent = (share: number) => (share > 0 && share < 0.005 ? 'under 1%' : `${Math.round(share * 100)}%`);

/** Names the row whose share of demand is furthest ahead of its share of supply. `subject` is 'neighborhood' or 'size'. */
export function demandFinding(rows: Demand[], subject: string) {
  const gap = (row: Demand) => row.visitShare - row.spaceShare;
  const [shortest] = rows.filter(({ visits }) => visits >= FEWEST_VISITS_FOR_A_FINDING).sort((a, b) => gap(b) - gap(a));
  if (!shortest) return `Too few searches named a ${subject} to show a shortage`;
  if (gap(shortest) < SMALLEST_GAP) return `No ${subject} stands out as short of spaces`;
  const supply = shortest.spaces === 0 ? 'none' : percent(shortest.spaceShare);
  return `${shortest.label} has ${percent(shortest.visitShare)} of the demand and ${supply} of the spaces`;
}
