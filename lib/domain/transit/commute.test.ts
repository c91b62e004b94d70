import { readFileSync } from 'node:fs';
import { rideErrors } from './accuracy';
import { commuteOf, commuteTo, EARLY_MINUTES, minutesTo, teamOf } from './commute';
import { startText, summarizeTeam } from './describe-team';
import { readHomes } from './read-homes';
import { TOWNS } from './region-homes';
import { rideMinutes, SERVED_STOPS } from './rides';
import { startOf } from './starts';

const places = (...lines) => readHomes(lines.join('\n')).homes;
const minutes = (from, to) => minutesTo(teamOf(places(from)), places(to)[0])[0];

test('estimates are close to trips worked out from the raw timetables, by the figures in the manual', () => {
  const manual = readFileSync('docs/developer/transit.md', 'utf8').replace(/ +/g, ' ');
  const [subway, region] = rideErrors();
  expect(subway.mean).toBeLessThan(2.5);
  expect(region.mean).toBeLessThan(4);
  for (const { kind, trips, mean, bias, ninetieth, largest } of rideErrors()) {
    expect(trips).toBeGreaterThanOrEqual(20);
    expect(Math.abs(bias)).toBeLessThan(mean / 3);
    const errors = [mean, ninetieth, largest].map((error) => `${error.toFixed(1)} min`);
    expect(manual).toContain([kind, trips, ...errors].join(' | '));
  }
});

test('a commute is the ride and the walks at both ends', () => {
  expect(minutes('Bedford Av (L)', '8 Av (L)')).toBe(rideMinutes('L08', 'L01'));
  const [station] = places('Bedford Av (L)');
  const fifthOfAMileNorth = { ...station, latitude: station.latitude + 0.2 / 69 };
  expect(minutesTo(teamOf(places('8 Av (L)')), fifthOfAMileNorth)[0]).toBeCloseTo(rideMinutes('L01', 'L08') + 5);
});

test('someone who lives close by walks, but not over water', () => {
  expect(minutes('SoHo', 'Nolita')).toBeLessThan(10);
  const greenpointTip = { latitude: 40.7381, longitude: -73.9553 };
  expect(minutesTo(teamOf(places('Vernon Blvd-Jackson Av')), greenpointTip)[0]).toBeGreaterThan(15);
});

test('Staten Island comes by ferry', () => {
  expect(minutes('St George (SIR)', 'South Ferry (1)')).toBeGreaterThan(35);
  expect(minutes('St George (SIR)', 'South Ferry (1)')).toBeLessThan(50);
});

test('each person counts in the average, and the longest is one person’s', () => {
  const [office] = places('8 Av (L)');
  const [near, far] = [rideMinutes('L08', 'L01'), rideMinutes('L29', 'L01')];
  expect(commuteTo(teamOf(places('Bedford Av', 'Bedford Av', 'Canarsie-Rockaway Pkwy')), office)).toEqual({
    average: Math.round((2 * near + far) / 3),
    longest: far,
  });
});

test('a railroad’s rider is early for the train, and the longest lines are timed too', () => {
  const ride = rideMinutes('r-metro-north-white-plains', 'r-metro-north-grand-central');
  expect(ride).toBeGreaterThan(33);
  expect(ride).toBeLessThan(50);
  expect(minutes('White Plains (Metro-North)', 'Grand Central (Metro-North)')).toBe(EARLY_MINUTES + ride);
  expect(minutes('Montauk (LIRR)', 'Tottenville (SIR)')).toBeGreaterThan(255);
  for (const { id } of SERVED_STOPS) expect([id, rideMinutes(id, 'S09')]).not.toEqual([id, Infinity]);
});

test('people in the city take a railroad or a ferry where it is quicker', () => {
  expect(minutes('Bayside', 'Penn Station (LIRR)')).toBeLessThan(50);
  expect(minutes('Wall St (2, 3)', 'Governors Island')).toBeLessThan(60);
});

test('nobody west of the Hudson starts from a station east of it', () => {
  const west = TOWNS.filter(({ state, county }) => state === 'NJ' || /Rockland|Orange|Ulster/.test(county));
  const systems = west.flatMap(({ home }) => startOf(home)?.walks.map(({ to }) => to.system) ?? []);
  expect(new Set(systems)).toEqual(new Set(['NJ Transit', 'NJ Transit light rail', 'PATH']));
});

test('a town far from its station is counted from the station, and says so', () => {
  expect(minutes('Huntington', 'SoHo')).toBe(minutes('Huntington (LIRR)', 'SoHo'));
  expect(teamOf(places('Huntington', 'Secaucus', 'Maplewood')).map(startText)).toEqual([
    expect.stringMatching(/^Counted from Huntington \(LIRR\).*not counted/),
    expect.stringMatching(/^Counted from Secaucus Junction/),
    expect.stringMatching(/^Counted from its center.*on foot to Maplewood \(NJ Transit\)/),
  ]);
});

test('people who cannot be timed are named, and change nobody’s time', () => {
  const [office] = places('SoHo');
  const counted = ['Huntington', 'Ridgewood', 'Locust Point'];
  const team = teamOf(places('Nyack', ...counted, 'Atlantis'));
  expect(commuteTo(team, office)).toEqual({ ...commuteTo(teamOf(places(...counted)), office), notCounted: 2 });
  expect(summarizeTeam(team)).toEqual({
    size: 3,
    notes: [
      'Not counted: Nyack, NY; Atlantis.',
      'Counted from a station, without the trip to it: Huntington, NY from Huntington (LIRR).',
      'Ridgewood is taken as the one in Queens, not Ridgewood, NJ.',
      expect.stringContaining('1 person has a long walk'),
      expect.stringMatching(/^Timetables: Subway \w+ \d{4}, LIRR .*NJ Transit \w+ \d{4}/),
    ],
  });
  expect(commuteTo(teamOf(places('Atlantis')), office)).toBeNull();
});

test('there is no commute without a team, a position or a way there', () => {
  const listing = { mapLatitude: 40.72, mapLongitude: -74, isApproximate: true };
  const team = teamOf(places('Astoria'));
  expect(commuteOf(team, listing)).toMatchObject({ isApproximate: true });
  expect(commuteOf([], listing)).toBeNull();
  expect(commuteOf(team, { ...listing, mapLatitude: null })).toBeNull();
  expect(commuteOf(team, { ...listing, mapLatitude: 40.793, mapLongitude: -73.922 })).toBeNull();
});
