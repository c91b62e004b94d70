import { mean, sum } from '#lib/domain/statistics';

export const INTERVAL_PERCENT = 80;
/** Errors grow as months to this power: slowly where a rent is steady, in step with time where it has momentum. */
const GROWTH = { least: 0.25, most: 1 };
/** A backtest's errors overlap, and they chose the method, so the far ones come out too small. Set on simulated series. */
const WIDENING = 2;
/** A rent that has stood still may yet move, so the band is never narrower than this much a month gives. */
const NARROWEST = 0.005;

/** By how much, in log rent, a past forecast missed that many months ahead. */
export type Miss = { months: number; size: number };

/** The least-squares slope of log miss on log months, with each horizon counted as often as it was tested. */
function growthOf(misses: Miss[]) {
  const typical = new Map(
    [...new Set(misses.map(({ months }) => months))].map((months) => {
      const size = mean(misses.filter((miss) => miss.months === months).map(({ size }) => size));
      return [months, Math.log(Math.max(size, Number.EPSILON))];
    }),
  );
  const center = mean(misses.map(({ months }) => Math.log(months)));
  const offset = (months: number) => Math.log(months) - center;
  const slope =
    sum(misses.map(({ months }) => offset(months) * (typical.get(months) ?? 0))) /
    sum(misses.map(({ months }) => offset(months) ** 2));
  return Math.min(GROWTH.most, Math.max(GROWTH.least, slope));
}

/** Half the band's width in log rent, by months ahead. It holds at least its share of the backtest that it is made from. */
export function calibrateBand(misses: Miss[], monthsTested: number) {
  const growth = growthOf(misses);
  const scaled = misses.map(({ months, size }) => size / months ** growth).sort((a, b) => a - b);
  const scale = scaled[Math.ceil((scaled.length * INTERVAL_PERCENT) / 100) - 1] ?? 0;
  return (months: number) =>
    Math.max(
      scale * months ** growth * Math.sqrt(1 + (WIDENING * months) / monthsTested),
      NARROWEST * Math.sqrt(months),
    );
}
