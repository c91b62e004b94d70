import { existsSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { dice } from '#lib/domain/dice';
import { CENTERS } from '#lib/domain/places/centers';
import { lineColors } from '#lib/domain/places/subway-lines';
import colors from './data/line-colors.json';
import { stationsNear, transitNear } from './nearby';
import { DOCKS, STATIONS } from './stations';

const at = (latitude, longitude) => ({ latitude, longitude });
const DUMBO = at(40.7041, -73.9867);

test('a placed building gets its nearest station, others that add a line, and a dock', () => {
  expect(transitNear(DUMBO)).toEqual({
    subway: {
      station: 'York St',
      lines: ['F'],
      walkingMinutes: 5,
      distance: '0.2 miles',
      alternativeStations: [
        { station: 'High St', lines: ['A', 'C'], walkingMinutes: 10, distance: '0.5 miles' },
        { station: 'Clark St', lines: ['2', '3'], walkingMinutes: 14, distance: '0.7 miles' },
      ],
    },
    ferry: {
      dock: 'Dumbo/Fulton Ferry',
      route: expect.stringContaining('East River'),
      walkingMinutes: 12,
      distance: '0.6 miles',
    },
  });
});

test('an approximate position names stations, with no walk and no dock', () => {
  const { subway, ferry } = transitNear(DUMBO, { isApproximate: true });
  expect(
    [subway, ...subway.alternativeStations].map(({ walkingMinutes, distance }) => walkingMinutes ?? distance),
  ).toEqual([null, null, null]);
  expect(ferry).toBeNull();
});

test.each([
  ['north Greenpoint, across Newtown Creek from the 7', at(40.7381, -73.9553), 'Greenpoint Av'],
  ['Ravenswood, across from Roosevelt Island', at(40.7595, -73.9465), '21 St-Queensbridge'],
  ['Sutton Place, across from Roosevelt Island', at(40.7595, -73.9585), 'Lexington Av/59 St'],
  ['Roosevelt Island, across from Yorkville', at(40.7715, -73.941), 'Roosevelt Island'],
  ['Breezy Point, across from Brighton Beach', at(40.556, -73.925), 'Rockaway Park-Beach 116 St'],
  ['Glen Oaks, miles from any train', at(40.747, -73.712), 'Jamaica-179 St'],
])('%s walks on land, however far', (_, position, station) => {
  expect(transitNear(position).subway.station).toBe(station);
});

test('Governors Island has a dock and no station, and every other center has a station', () => {
  const island = CENTERS.get('Manhattan/Governors Island');
  expect(transitNear(island)).toMatchObject({ subway: null, ferry: { dock: 'Gov. Island/Yankee Pier' } });
  const stranded = [...CENTERS].filter(([, center]) => stationsNear(center).length === 0).map(([key]) => key);
  expect(stranded).toEqual(['Manhattan/Governors Island']);
});

describe('what the operator typed', () => {
  const typed = { station: 'High Street', lines: [], walkingMinutes: null, distance: null, alternativeStations: [] };
  const ferry = { dock: 'Pier 1', route: null, walkingMinutes: 3, distance: null };

  test('wins', () => {
    const subway = { ...typed, station: 'Shuttle stop', walkingMinutes: 2 };
    expect(transitNear(DUMBO, { subway, ferry })).toEqual({ subway, ferry });
    expect(transitNear(DUMBO, { subway: { ...typed, walkingMinutes: 2 } }).subway).toMatchObject({
      walkingMinutes: 2,
      distance: null,
    });
  });

  test('has its blanks filled when it names a station nearby', () => {
    expect(transitNear(DUMBO, { subway: typed }).subway).toMatchObject({
      station: 'High Street',
      lines: ['A', 'C'],
      walkingMinutes: 10,
      alternativeStations: [{ station: 'York St' }, { station: 'Clark St' }],
    });
  });
});

test('bullets have the colors in the feed, and every station and dock has service', () => {
  for (const [line, color] of Object.entries(colors)) expect(lineColors(line).background).toBe(color);
  expect(STATIONS.filter(({ lines }) => lines.length > 0 && lines.every((line) => colors[line]))).toHaveLength(496);
  expect(DOCKS.filter(({ routes }) => routes.length > 0)).toHaveLength(25);
});

const LIST = '../shared/data/transit/mta_subway_stations.csv';

(existsSync(LIST) ? describe : describe.skip)('against the MTA’s station list', () => {
  const rows = () =>
    Papa.parse(readFileSync(LIST, 'utf8'), { header: true, skipEmptyLines: true }).data.map((row) => ({
      id: row['GTFS Stop ID'],
      name: row['Stop Name'],
      lines: row['Daytime Routes'].split(' '),
      borough: row.Borough,
      ...at(Number(row['GTFS Latitude']), Number(row['GTFS Longitude'])),
    }));

  test('each station is in its place, and lacks only lines that stop there part of the day', () => {
    const renamed = new Set();
    const partTime = new Set();
    for (const { id, name, lines, latitude, longitude } of rows()) {
      const station = STATIONS.find((each) => each.id === id);
      expect(station.latitude).toBeCloseTo(latitude, 4);
      expect(station.longitude).toBeCloseTo(longitude, 4);
      expect(lines).toEqual(expect.arrayContaining(station.lines));
      if (station.name !== name) renamed.add(station.name);
      for (const line of lines) if (!station.lines.includes(line)) partTime.add(line);
    }
    expect([...renamed]).toEqual(['149 St-Hostos']);
    expect([...partTime].sort()).toEqual(['5', 'A', 'E']);
  });

  test('the nearest by great circle is the one named, unless it is on another shore', () => {
    const list = rows();
    const roll = dice(1, 'points');
    const radians = (degrees) => (degrees * Math.PI) / 180;
    const miles = (a, b) =>
      7918 *
      Math.asin(
        Math.sqrt(
          Math.sin(radians(a.latitude - b.latitude) / 2) ** 2 +
            Math.cos(radians(a.latitude)) *
              Math.cos(radians(b.latitude)) *
              Math.sin(radians(a.longitude - b.longitude) / 2) ** 2,
        ),
      );
    const shore = ({ name, borough }) =>
      name === 'Roosevelt Island' ? name : name.startsWith('Marble Hill') ? 'Bx' : borough;

    const wrong = [...CENTERS].flatMap(([key, center]) => {
      const point = at(
        center.latitude + roll.between(-0.0005, 0.0005),
        center.longitude + roll.between(-0.0005, 0.0005),
      );
      const nearest = list.reduce((best, row) => (miles(point, row) < miles(point, best) ? row : best));
      const [found] = stationsNear(point);
      const named = list.find(({ id }) => id === found?.to.id);
      if (!named || shore(named) !== shore(nearest)) return [];
      expect(found.miles / 1.25).toBeCloseTo(miles(point, named), 1);
      return miles(point, named) - miles(point, nearest) > 0.005 ? [key] : [];
    });
    expect(wrong).toEqual([]);
  });

  test('no walk joins stations that a river parts', () => {
    const list = rows();
    const land = ({ id, name, borough }) =>
      id === 'B06' ? name : name.startsWith('Marble Hill') ? 'Bx' : borough.replace(/^(Bk|Q)$/, 'Long Island');
    for (const row of list)
      for (const { to } of stationsNear(row)) expect(land(list.find(({ id }) => id === to.id))).toBe(land(row));
  });
});
