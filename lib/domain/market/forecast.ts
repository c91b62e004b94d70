import { mean, median } from '#lib/domain/statistics';
import { calibrateBand } from './forecast-band';
import type { Timeline } from './history';

export const FORECAST_MONTHS = 12;
/** The backtest starts once the trend has this many values to learn from. */
const FIRST_ORIGIN = { monthly: 12, quarterly: 6 };
/** A shorter unbroken history gets no forecast. */
export const SHORTEST_HISTORY = { monthly: 24, quarterly: 14 };
export const TREND_MONTHS = 24;
/** Each month carries on this much of the month before's growth. */
export const DAMPING = 0.97;

export type Method = 'trend' | 'no-change';
/** Mean absolute errors, in percent. */
export type Score = { tests: number; trend: number; noChange: number };

export type Forecast = {
  method: Method;
  points: { value: number; low: number; high: number }[];
  /** `held` is how many of the tests lie inside the band. */
  backtest: Score & { origins: number; held: number; byHorizon: (Score & { months: number })[] };
};
/** `needed` is null where the values are neither monthly nor quarterly. */
export type Declined = { method: null; length: number; needed: number | null };

/** The median over all pairs (Theil-Sen), which one odd month cannot move. */
const slopeOf = (values: number[]) =>
  median(values.flatMap((later, j) => values.slice(0, j).map((earlier, i) => (later - earlier) / (j - i))));

/** Log rents from the next period on. */
function project(logs: number[], monthsApart: number, method: Method) {
  const monthlyGrowth = method === 'trend' ? slopeOf(logs.slice(-TREND_MONTHS / monthsApart)) / monthsApart : 0;
  return Array.from({ length: FORECAST_MONTHS / monthsApart }, (_, step) => {
    const dampedMonths = (DAMPING * (1 - DAMPING ** ((step + 1) * monthsApart))) / (1 - DAMPING);
    return (logs.at(-1) ?? 0) + monthlyGrowth * dampedMonths;
  });
}

type Trial = { months: number; errors: Record<Method, number> };

/** From each origin, both methods see only what came before it. */
function rollingTrials(logs: number[], monthsApart: number, firstOrigin: number): Trial[] {
  return logs.slice(firstOrigin).flatMap((_, offset) => {
    const seen = logs.slice(0, firstOrigin + offset);
    const [trend, flat] = [project(seen, monthsApart, 'trend'), project(seen, monthsApart, 'no-change')];
    return logs.slice(seen.length, seen.length + trend.length).map((actual, step) => ({
      months: (step + 1) * monthsApart,
      errors: { trend: (trend[step] ?? 0) - actual, 'no-change': (flat[step] ?? 0) - actual },
    }));
  });
}

function score(trials: Trial[]): Score {
  const error = (method: Method) => mean(trials.map(({ errors }) => Math.abs(Math.expm1(errors[method])) * 100));
  return { tests: trials.length, trend: error('trend'), noChange: error('no-change') };
}

/** The next 12 months, from the unbroken run of values that ends the timeline. */
export function forecastRent({ values, monthsApart }: Omit<Timeline, 'last'>): Forecast | Declined {
  const logs = values.slice(values.lastIndexOf(null) + 1).map((value) => Math.log(value ?? 1));
  const pace = monthsApart === 1 ? 'monthly' : monthsApart === 3 ? 'quarterly' : null;
  if (!pace || logs.length < SHORTEST_HISTORY[pace])
    return { method: null, length: logs.length, needed: pace && SHORTEST_HISTORY[pace] };

  const trials = rollingTrials(logs, monthsApart, FIRST_ORIGIN[pace]);
  const overall = score(trials);
  const method = overall.trend < overall.noChange ? 'trend' : 'no-change';
  const origins = logs.length - FIRST_ORIGIN[pace];
  const misses = trials.map(({ months, errors }) => ({ months, size: Math.abs(errors[method]) }));
  const spreadAt = calibrateBand(misses, origins * monthsApart);
  const held = misses.filter(({ months, size }) => size <= spreadAt(months)).length;

  const points = project(logs, monthsApart, method).map((log, step) => {
    const spread = spreadAt((step + 1) * monthsApart);
    return { value: Math.exp(log), low: Math.exp(log - spread), high: Math.exp(log + spread) };
  });
  const byHorizon = points.map((_, step) => {
    const months = (step + 1) * monthsApart;
    return { months, ...score(trials.filter((trial) => trial.months === months)) };
  });
  return { method, points, backtest: { ...overall, origins, held, byHorizon } };
}
