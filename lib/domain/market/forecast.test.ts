import { seededRandom } from '#lib/domain/random';
import { mean } from '#lib/domain/statistics';
import { forecastRent } from './forecast';
import { timelineLabels, timelineOf } from './history';

const monthly = (length, valueAt) => ({ values: Array.from({ length }, (_, month) => valueAt(month)), monthsApart: 1 });

test('steady growth is carried on, damped', () => {
  const { method, points, backtest } = forecastRent(monthly(24, (month) => 50 * 1.01 ** (month - 23)));
  // 0.97 + 0.97^2 + ... + 0.97^12 is 9.899 months of growth.
  expect([method, points.length]).toEqual(['trend', 12]);
  expect(points[11].value).toBeCloseTo(50 * 1.01 ** 9.899, 2);
  expect(backtest).toMatchObject({ origins: 12, tests: 78 });
  expect(backtest.byHorizon[0].noChange).toBeCloseTo((1 - 1 / 1.01) * 100);
});

test('it falls back to no change where the trend lost', () => {
  const { method, points, backtest } = forecastRent(monthly(24, (month) => 60 - Math.abs(month - 12)));
  expect(method).toBe('no-change');
  expect(backtest.trend).toBeGreaterThan(backtest.noChange);
  for (const { value } of points) expect(value).toBeCloseTo(49);
});

test('the backtest cannot see ahead', () => {
  const { backtest } = forecastRent(monthly(24, (month) => (month === 23 ? 100 : 50)));
  expect(backtest.byHorizon[11]).toMatchObject({ tests: 1, trend: expect.closeTo(50), noChange: expect.closeTo(50) });
});

test('a rent that never moved still has an interval, which widens', () => {
  const { points } = forecastRent(monthly(30, () => 50));
  expect(points[0].high).toBeGreaterThan(50);
  expect(points[11].low).toBeLessThan(points[0].low);
});

test('a short, broken or yearly history is declined', () => {
  expect(forecastRent(monthly(23, () => 50))).toEqual({ method: null, length: 23, needed: 24 });
  expect(forecastRent(monthly(37, (month) => (month === 30 ? null : 50)))).toMatchObject({ method: null, length: 6 });
  expect(forecastRent(monthly(0, () => 50))).toMatchObject({ method: null, length: 0 });
  expect(forecastRent({ ...monthly(30, () => 50), monthsApart: 12 })).toMatchObject({ method: null, needed: null });
});

// The year that is scored is one that the band never saw, and the seed is not the one that its widening was set on.
test.each([
  ['a random walk', 24, 1, { step: 0.01 }, [79, 81]],
  ['a rising random walk', 24, 1, { drift: 0.003, step: 0.01 }, [78, 79]],
  ['a steady rise with noise', 24, 1, { drift: 0.003, step: 0.003, noise: 0.015 }, [88, 95]],
  ['a walk with momentum', 24, 1, { step: 0.006, momentum: 0.5 }, [75, 79]],
  ['a rising random walk', 37, 1, { drift: 0.003, step: 0.01 }, [80, 83]],
  ['a rising random walk', 14, 3, { drift: 0.003, step: 0.01 }, [79, 80]],
])(
  'after %s of %s values, %s months apart, the band holds the next year as often as the manual says',
  (_, length, monthsApart, { drift = 0, step, noise = 0, momentum = 0 }, shares) => {
    const next = seededRandom(1);
    const normal = () => Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next());
    const runs = Array.from({ length: 500 }, () => {
      let [level, move] = [4, 0];
      const values = monthly(length * monthsApart + 12, () => {
        move = momentum * move + step * normal();
        return Math.exp((level += drift + move) + noise * normal());
      }).values.filter((_, month) => month % monthsApart === 0);
      const { points, backtest } = forecastRent({ values: values.slice(0, length), monthsApart });
      expect(backtest.held / backtest.tests).toBeGreaterThanOrEqual(0.8);
      return points.map(({ low, high }, ahead) =>
        Number(values[length + ahead] >= low && values[length + ahead] <= high),
      );
    });
    expect([runs.flat(), runs.map((run) => run.at(-1))].map((held) => Math.round(mean(held) * 100))).toEqual(shares);
  },
);

test('a missed quarter is a gap, not a shorter step', () => {
  const timeline = timelineOf(['2025-03-31', '2025-06-30', '2025-12-31'].map((date, value) => ({ date, value })));
  expect(timeline.values).toEqual([0, 1, null, 2]);
  expect(timelineLabels(timeline, 1)).toEqual(['Q1 2025', 'Q2 2025', 'Q3 2025', 'Q4 2025', 'Q1 2026']);
});
