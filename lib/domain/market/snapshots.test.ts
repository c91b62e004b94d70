import { MEASURE_KEYS } from './measures';
import { meeting, RANKING_RULES } from './rules';
import { basisText, currentFigures, rankBy } from './snapshots';
import { vacancySurveys } from './vacancy';

const snapshot = (period, end, figures) => ({
  ...Object.fromEntries(MEASURE_KEYS.map((measure) => [measure, null])),
  ...{ publisher: 'P', neighborhood_slug: 'soho', period, period_end: end, as_of: end, sample_size: null, ...figures },
});
const FULL = snapshot('Q2 2026', '2026-06-30', { asking_rent: 70, vacancy_rate: 12, rent_growth: 2 });

test('a later report of rent alone leaves the other figures, with their own period', () => {
  const current = currentFigures([FULL, snapshot('Q3 2026', '2026-09-30', { asking_rent: 55 })]);
  expect(rankBy(current, 'asking_rent')).toMatchObject([{ value: 55 }]);
  expect(rankBy(current, 'vacancy_rate')).toMatchObject([{ value: 12, snapshot: { period: 'Q2 2026' } }]);
  expect(meeting(current, RANKING_RULES.opportunities)).toHaveLength(1);
  expect(basisText(current, ['asking_rent', 'vacancy_rate'])).toMatch(
    /^Asking rent per sq ft: Q3 2026.*Vacancy: Q2 2026/,
  );
});

test('vacancy stays however much later the rent is, and whoever else reports rents', () => {
  const rents = ['soho', 'dumbo'].flatMap((slug) =>
    ['P', 'Q'].map((publisher) =>
      snapshot('2028', '2028-12-31', { publisher, neighborhood_slug: slug, asking_rent: 55 }),
    ),
  );
  const [survey, other] = vacancySurveys(currentFigures([FULL, ...rents]));
  expect([rankBy(survey.snapshots, 'vacancy_rate').length, other]).toEqual([1, undefined]);
});
