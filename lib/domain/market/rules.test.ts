import { comparedPlaces, rankPlaces } from './analysis';
import { isStale, listingsNote } from './provenance';
import { rentBuckets } from './report';
import { insightsOf, meeting, RANKING_RULES } from './rules';
import { fromSurvey, surveysOf } from './snapshots';
import { isHighVacancy, vacancyText } from './vacancy';

const row = (name, asking_rent, rent_growth, vacancy_rate, occupancy_rate = null) => ({
  neighborhood_slug: name,
  as_of: '2026-09-30',
  ...{ asking_rent, rent_growth, vacancy_rate, occupancy_rate },
});
const names = (ranked) => ranked.map(({ snapshot }) => snapshot.neighborhood_slug).join('');

test('insights are three hot, two opportunities and two premium, cut to six', () => {
  const rows = [...'abcd'].map((name, index) => row(name, 90 - index, 6 + index, 16 + index));
  const insights = insightsOf(rows);
  expect(names(insights)).toBe('dcbdca');
  expect(insights.map(({ kind }) => kind).join()).toBe('hot,hot,hot,opportunity,opportunity,premium');
});

test('a figure on a threshold, or an unknown one, meets no rule', () => {
  expect(insightsOf([row('a', 80, 5, 15), row('b', null, 0, 20), row('c', null, null, 20)])).toEqual([]);
  const opportunities = [
    row('a', 59, 1, 19),
    row('b', 60, 1, 19),
    row('c', 59, 0, 19),
    row('d', 59, 1, 20),
    row('e', null, 1, 5),
  ];
  expect(names(meeting(opportunities, RANKING_RULES.opportunities))).toBe('a');
  const performers = [row('a', 1, 1, 14, 86), row('b', 1, 1, 15, 86), row('c', 1, 1, 14, 85), row('d', 1, 1, null, 99)];
  expect(names(meeting(performers, RANKING_RULES.performers))).toBe('a');
});

test('a ranking has at most ten', () => {
  expect(meeting(Array(12).fill(row('a', 50, 1, 5)), RANKING_RULES.opportunities)).toHaveLength(10);
});

test('a missing, non-numeric or negative vacancy is coming soon, and a high one is shown', () => {
  for (const rate of [null, undefined, 'high', NaN, -1]) expect(vacancyText(rate)).toBe('Info Coming Soon');
  expect([0, 34].map(vacancyText)).toEqual(['0.0%', '34.0%']);
  expect([30, 30.1].map(isHighVacancy)).toEqual([false, true]);
});

test('a figure is stale after 30 days', () => {
  expect(['2026-01-31', '2026-02-01'].map((today) => isStale('2026-01-01', today))).toEqual([false, true]);
});

test('publishers stay apart, and a survey is dated by its oldest snapshot', () => {
  const by = (publisher, period, date) => ({
    publisher,
    period,
    neighborhood_slug: period,
    period_end: date,
    as_of: date,
  });
  const surveys = surveysOf([by('B', 'Q3', '2026-09-30'), by('a', 'Q1', '2026-03-31'), by('A', 'Q2', '2026-06-30')]);
  expect(surveys.map(fromSurvey)).toMatchObject([
    { name: 'A, Q1 to Q2', date: '2026-03-31', sampleSize: '2 neighborhoods' },
    { name: 'B, Q3' },
  ]);
});

test('rents under $20 get a bucket only when there are some', () => {
  expect(
    rentBuckets({ buckets: { 5: 2 } })
      .map(({ label }) => label)
      .join(),
  ).toBe('$20-40,$40-60,$60-80,$80-100,$100+');
  expect(rentBuckets({ buckets: { 0: 3 } })[0]).toEqual({ label: 'Under $20', value: 3 });
});

test('ties share a rank, and an unknown figure has none', () => {
  const { ranked, unranked } = rankPlaces({ of: (slug) => ({ soho: 80, dumbo: 80, astoria: 0 })[slug] ?? null });
  expect(ranked.map(({ rank }) => rank)).toEqual([1, 1, 3]);
  expect(unranked).toHaveLength(27);
});

test('at most four known neighborhoods are compared, each once', () => {
  const compared = comparedPlaces(['soho', 'soho', '', 'paris', 'dumbo', 'nomad', 'tribeca', 'astoria'], null);
  expect(compared.map(({ slug }) => slug)).toEqual(['soho', 'dumbo', 'nomad', 'tribeca']);
});

test('a figure that rests on no listing says so in words', () => {
  expect([0, 1, 7].map((size) => listingsNote(size, 'a date'))).toEqual([
    'No listing has a date',
    'From 1 listing with a date',
    'From 7 listings with a date',
  ]);
});
