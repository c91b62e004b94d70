import { plural } from '#lib/domain/format';
import { groupBy } from '#lib/domain/group-by';
import type { Listing } from '#lib/domain/listings/listing';
import { sum } from '#lib/domain/statistics';
import type { Limit, Searched } from './limits';
import { GAP_UNITS, reasonFor, type Reason } from './miss-reasons';

/** More than this in a period, and the latest stand for the rest. */
export const MOST_SEARCHES = 5000;

/** `within` is how far off the nearer half of them were, at most. */
export type Miss = Omit<Reason, 'gap'> & { searches: number; within: string | null };

/**
 * The searches that a space fails by exactly one limit, commonest reason first. A visit counts once for each reason, by
 * its nearest try, so that one person refining a search is not a crowd.
 */
export function nearMisses(listing: Listing, searches: Searched[], failed: Set<Limit>) {
  const judged = searches.map(({ limits, visit }) => ({ visit, fails: limits.filter((limit) => failed.has(limit)) }));
  const near = judged.flatMap(({ visit, fails: [limit, second] }) => (limit && !second ? { visit, limit } : []));
  const tries = [...groupBy(near, ({ limit }) => limit)].flatMap(([limit, all]) => {
    const reason = reasonFor(limit, listing);
    return all.map(({ visit }) => ({ visit, reason }));
  });

  const reasons = [...groupBy(tries, ({ reason }) => reason.text).values()].map((all): Miss => {
    const { gap, ...reason } = all[0].reason;
    const gaps = [...groupBy(all, ({ visit }) => visit).values()]
      .map((own) => Math.min(...own.map((each) => each.reason.gap?.size ?? Infinity)))
      .sort((a, b) => a - b);
    const middle = gaps[(gaps.length - 1) >> 1] ?? Infinity;
    return { ...reason, searches: gaps.length, within: gap && middle < Infinity ? GAP_UNITS[gap.unit](middle) : null };
  });
  const visitsIn = (some: { visit: number }[]) => new Set(some.map(({ visit }) => visit)).size;
  return {
    visits: visitsIn(judged),
    matched: visitsIn(judged.filter(({ fails }) => fails.length === 0)),
    missed: sum(reasons.map(({ searches }) => searches)),
    reasons: reasons.sort((a, b) => b.searches - a.searches || a.label.localeCompare(b.label)),
  };
}

export type NearMisses = ReturnType<typeof nearMisses>;

/** The commonest reason that a landlord could do something about. */
export const chiefMiss = ({ reasons }: NearMisses) => reasons.find(({ isFixed }) => !isFixed);

/** '14 searches had a budget below your rent; half of them within $300'. */
export function missText({ searches, text, within }: Miss) {
  const howFar = searches === 1 ? `, by ${within}` : `; half of them within ${within}`;
  return `${plural(searches, 'search', 'searches')} ${text}${within ? howFar : ''}`;
}
