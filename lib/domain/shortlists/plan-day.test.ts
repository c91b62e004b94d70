import { aListing } from '#lib/domain/listings/fixtures/listing';
import { seededRandom } from '#lib/domain/random';
import { minutesTo, teamOf } from '#lib/domain/transit/commute';
import { journeyBetween } from '#lib/domain/transit/journey';
import { STATIONS } from '#lib/domain/transit/stations';
import { withLegs } from './itinerary';
import { legText } from './legs';
import { orderTours } from './order-tours';
import { bestDay, planDay } from './plan-day';

describe('the order of tours', () => {
  function aDay(seed) {
    const random = seededRandom(seed);
    const upTo = (most) => Math.floor(random() * (most + 1));
    const gaps = [0, 30, 90];
    const stops = Array.from({ length: 2 + upTo(3) }, (_, id) => {
      const length = 15 * (1 + upTo(3));
      const starts = [...new Set(Array.from({ length: upTo(4) }, () => 15 * upTo(16)))].sort((a, b) => a - b);
      // Now and then an open house, which is longer.
      const slots = starts.map((start) => ({ start, end: start + (random() < 0.15 ? 120 : length) }));
      return { id, slots, points: upTo(6) - 2, host: upTo(2) };
    });
    const minutes = stops.map(() => stops.map(() => (random() < 0.1 ? null : upTo(45))));
    const travel = (from, to) => minutes[from.id][to.id];
    return { stops, rules: { travel, hostGap: (from, to) => (from.host === to.host ? gaps[from.host] : 0) } };
  }

  const isPossible = (visits, { travel, hostGap }) =>
    visits.every((visit, at) =>
      visits.slice(0, at).every((earlier, index) => {
        const way = index === at - 1 ? travel(earlier.stop, visit.stop) : 0;
        return way !== null && visit.start - earlier.end >= Math.max(way, hostGap(earlier.stop, visit.stop));
      }),
    );
  const scoreOf = (visits, { travel }) => [
    visits.length,
    visits.reduce((sum, { stop }) => sum + stop.points, 0),
    1000 - (visits.at(-1)?.end ?? 0),
    visits.slice(1).reduce((left, { stop }, at) => left - travel(visits[at].stop, stop), 1000),
  ];

  /** Gives each space each of its slots, or none, and keeps what can be done. It knows nothing of orders. */
  function bruteForce({ stops, rules }) {
    let days = [[]];
    for (const stop of stops)
      days = days.flatMap((day) => [day, ...stop.slots.map((slot) => [...day, { stop, ...slot }])]);
    return days
      .map((day) => day.toSorted((a, b) => a.start - b.start))
      .filter((day) => isPossible(day, rules))
      .map((day) => scoreOf(day, rules))
      .sort((a, b) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2] || b[3] - a[3])[0];
  }

  test('is possible, and as good as the best of every choice of slots, for 1,000 seeds', () => {
    const sizes = new Set();
    for (let seed = 1; seed <= 1000; seed++) {
      const day = aDay(seed);
      const visits = orderTours(day.stops, day.rules);
      const isOffered = visits.every(({ stop, start, end }) =>
        stop.slots.some((slot) => slot.start === start && slot.end === end),
      );
      const found = [isOffered, isPossible(visits, day.rules), new Set(visits.map(({ stop }) => stop)).size];
      expect([seed, ...found, scoreOf(visits, day.rules)]).toEqual([seed, true, true, visits.length, bruteForce(day)]);
      sizes.add(visits.length);
    }
    expect([...sizes]).toEqual(expect.arrayContaining([0, 1, 2, 3, 4]));
  });

  test('has no needless wait before a late tour', () => {
    const at = (...starts) => starts.map((start) => ({ start, end: start + 30 }));
    const stops = [at(0, 60, 180), at(240)].map((slots, id) => ({ id, slots, points: 0 }));
    expect(orderTours(stops, { travel: () => 20, hostGap: () => 0 }).map(({ start }) => start)).toEqual([180, 240]);
  });
});

test('a journey takes as long as the commute between the same two places, unless a railroad or ferry is quicker', () => {
  const random = seededRandom(1);
  const place = () => {
    const { latitude, longitude } = STATIONS[Math.floor(random() * STATIONS.length)];
    return { latitude: latitude + (random() - 0.5) / 200, longitude: longitude + (random() - 0.5) / 200 };
  };
  const gains = Array.from({ length: 50 }, () => {
    const [from, to] = [place(), place()];
    return journeyBetween(from, to).minutes - Math.ceil(minutesTo(teamOf([from]), to)[0]);
  });
  expect(Math.min(...gains)).toBe(0);
  expect(gains.filter((gain) => gain === 0).length).toBeGreaterThan(25);
});

describe('a day', () => {
  const space = (id, mapLatitude, mapLongitude, more = {}) => ({
    id,
    title: id,
    points: 0,
    listing: aListing({ id, buildingId: id, mapLatitude, mapLongitude, isApproximate: false, ...more }),
  });
  const [jay, main, midtown] = [
    space('jay', 40.704, -73.9866),
    space('main', 40.703, -73.9905),
    space('midtown', 40.7535, -73.989),
  ];
  const instant = (clock, day = '2027-01-05', offset = '-05:00') => new Date(`${day}T${clock}${offset}`).toISOString();
  const slot = (startsAt) => ({ startsAt, endsAt: new Date(Date.parse(startsAt) + 1_800_000).toISOString() });
  const free = ({ id }, starts, more = {}) => ({
    ...{ listingId: id, hostId: id, buildingId: id, minutes: 30, travelMinutes: 0 },
    slots: starts.map((start) => slot(start.length > 5 ? start : instant(start))),
    ...more,
  });
  const WHEN = { day: '2027-01-05', from: '13:00', until: '17:00' };
  const booked = (plan) => plan.toBook.map(({ listingId, startsAt }) => [listingId, startsAt]);

  test('walks where it is near, rides where it is far, and allows the time for each', () => {
    const times = [free(jay, ['13:00']), free(main, ['13:30', '13:45']), free(midtown, ['14:30', '15:00'])];
    const plan = planDay([midtown, main, jay], times, WHEN, []);
    expect(booked(plan)).toEqual([
      ['jay', instant('13:00')],
      ['main', instant('13:45')],
      ['midtown', instant('15:00')],
    ]);
    expect(plan.stops.slice(1).map(({ way }) => legText(way.leg))).toEqual([
      expect.stringMatching(/^About [4-7] min on foot$/),
      expect.stringMatching(/^About [23]\d min by subway/),
    ]);
  });

  test('leaves one host their time between buildings', () => {
    const host = { hostId: 'desk', travelMinutes: 60 };
    const plan = planDay([jay, main], [free(jay, ['13:00'], host), free(main, ['14:00', '14:30'], host)], WHEN, []);
    expect(booked(plan)[1]).toEqual(['main', instant('14:30')]);
  });

  test('says why each space is left out, and invents no time for an approximate one', () => {
    const [vague, closed, later, early] = ['vague', 'closed', 'later', 'early'].map((id) =>
      space(id, 40.7, -73.98, { isApproximate: id === 'vague' }),
    );
    const times = [
      ...[
        free(jay, ['13:00']),
        free(main, ['14:00']),
        free(midtown, ['13:30']),
        free(vague, ['16:00']),
        free(closed, []),
      ],
      ...[free(later, [instant('13:00', '2027-01-07')]), free(early, ['09:00', '10:00'])],
    ];
    const plan = planDay([jay, main, midtown, vague, closed, later, early], times, WHEN, []);
    expect(Object.fromEntries(plan.leftOut.map(({ id, reason }) => [id, reason]))).toEqual({
      midtown: expect.stringContaining('do not fit beside the others'),
      vague: expect.stringContaining('exact position is not known'),
      closed: expect.stringContaining('no tour hours'),
      later: expect.stringContaining('next free day is Thu, Jan 7'),
      early: expect.stringContaining('starts at 10:00 AM'),
    });
    expect(booked(planDay([vague], times, WHEN, []))).toEqual([['vague', instant('16:00')]]);
    expect(bestDay(times, WHEN)).toBe('2027-01-05');
  });

  test('goes around a tour that is already booked, and not around a cancelled one', () => {
    const tour = { key: 't', ...midtown, ...slot(instant('13:00')), state: 'booked' };
    const times = [free(jay, ['13:30', '14:30'])];
    expect(booked(planDay([jay], times, WHEN, [tour]))).toEqual([['jay', instant('14:30')]]);
    expect(booked(planDay([jay], times, WHEN, [{ ...tour, state: 'cancelled' }]))).toEqual([['jay', instant('13:30')]]);
  });

  test.each([
    ['2027-03-14', '-04:00'],
    ['2027-11-07', '-05:00'],
  ])('keeps to New York’s clocks on %s, when they change', (day, offset) => {
    const starts = ['12:00', '13:00', '14:00'].map((clock) => instant(clock, day, offset));
    expect(booked(planDay([jay], [free(jay, starts)], { day, from: '13:00', until: '13:30' }, []))).toEqual([
      ['jay', starts[1]],
    ]);
  });

  test('skips a cancelled tour’s leg, and shows when a move leaves too little time', () => {
    const tour = (place, clock, state = 'booked') => ({ ...place, ...slot(instant(clock)), state });
    const stops = withLegs([tour(midtown, '13:45'), tour(main, '13:30', 'cancelled'), tour(jay, '13:00')]);
    expect(stops.map(({ id, number }) => [id, number])).toEqual([
      ['jay', 1],
      ['main', 0],
      ['midtown', 2],
    ]);
    expect(stops[2].way.spare).toBeLessThan(0);
  });
});
