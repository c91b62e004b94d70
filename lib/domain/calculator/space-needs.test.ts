import { highlightUrl, matchFilters, neighborhoodBudgets, withListing } from './matches';
import { readTeam, spaceNeeds } from './space-needs';

const team = (query) => readTeam(new URLSearchParams(query)).team;

test('adds desks and rooms, then allows for the loss factor', () => {
  const query = 'people=20&style=open&days=5&meetingRooms=2&kitchens=1&phoneBooths=3';
  expect(spaceNeeds(team(query))).toMatchObject({ workArea: 3000, usable: 3490, rentable: 5540 });
  expect(spaceNeeds(team(`${query}&floor=fullFloor`)).rentable).toBe(4781);
});

test.each([
  ['hybrid', 1, 75],
  ['hybrid', 3, 100],
  ['open', 2, 112.5],
  ['traditional', 5, 250],
])('%s work on %d days takes %d sq ft a person', (style, days, area) => {
  expect(spaceNeeds(team({ style, days })).perPerson).toBe(area);
});

test('reports what it cannot read, and keeps the rest', () => {
  const { team, problems } = readTeam(new URLSearchParams('people=0&days=6&style=constructor&budget=12,000'));
  expect(problems.map(({ field }) => field)).toEqual(['people', 'days', 'style']);
  expect(team).toMatchObject({ people: 10, days: 3, style: 'open', budget: 12_000 });
});

test('budgets come cheapest first, and only from five listings or more', () => {
  const neighborhoods = {
    soho: { sampleSize: 9, medianRate: 90 },
    dumbo: { sampleSize: 5, medianRate: 48 },
    gowanus: { sampleSize: 4, medianRate: 30 },
  };
  const rents = (query) =>
    neighborhoodBudgets({ neighborhoods }, {}, 1000, team(query)).budgets.map(({ monthlyRent }) => monthlyRent);
  expect(rents('')).toEqual([4000, 7500]);
  expect(rents('borough=manhattan')).toEqual([7500]);
});

test('a budget goes by listings of a similar size where there are five', () => {
  const neighborhoods = { chelsea: { sampleSize: 72, medianRate: 102 }, soho: { sampleSize: 9, medianRate: 90 } };
  const bySize = { chelsea: { sampleSize: 26, medianRate: 51 }, soho: { sampleSize: 4, medianRate: 10 } };
  expect(neighborhoodBudgets({ neighborhoods }, bySize, 2400, team('')).budgets).toMatchObject([
    { slug: 'chelsea', monthlyRent: 10_200, sampleSize: 26, isOfSimilarSize: true },
    { slug: 'soho', monthlyRent: 18_000, sampleSize: 9, isOfSimilarSize: false },
  ]);
});

test('a highlighted space from beyond the first page joins it, once', () => {
  const [shown, far] = [{ id: 'shown' }, { id: 'far' }];
  expect(withListing(withListing({ listings: [shown] }, far), far).listings).toEqual([far, shown]);
});

test('the way home carries the filters and the highlight', () => {
  expect(highlightUrl(matchFilters(1000, team('borough=queens&budget=4000')), 'abc')).toBe(
    '/?borough=queens&maxPrice=4000&minSize=850&maxSize=1300&highlight=abc&fromCalculator=1',
  );
});
