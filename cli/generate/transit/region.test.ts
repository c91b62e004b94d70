import { parseTable } from './feeds';
import { walksBetween } from './links';
import { planner } from './planner';
import { readSystem } from './read-system';
import { hasMorningService, minutesByTimetable, minutesTurningUp } from './ride-times';

/** A trip is 'id service route', then its calls as 'stop time', with 'off' where it only drops off. */
function feedOf(trips, tables = {}) {
  const rows = trips.map((trip) => trip.split(', ').map((part) => part.split(' ')));
  const texts = {
    agency: 'agency_name\nNJ TRANSIT RAIL',
    routes: 'route_id,route_type\nrail,2\nbus,3',
    stops: `stop_id,stop_name,stop_lat,stop_lon
      a,FAR HILLS,40.68,-74.63
      b,SUMMIT,40.71,-74.35
      low,FRANK R LAUTENBERG SECAUCUS LOWER LEVEL,40.7611,-74.0758
      up,FRANK R LAUTENBERG SECAUCUS UPPER LEVEL,40.7611,-74.0758
      z,NEW YORK PENN STATION,40.75,-73.99`,
    calendar_dates:
      'service_id,date,exception_type\nweek,20230111,1\nweek,20230118,1\nweek,20230125,1\nfair,20230118,1',
    trips: ['trip_id,service_id,route_id', ...rows.map(([trip]) => trip.join())].join('\n'),
    stop_times: [
      'trip_id,stop_id,arrival_time,departure_time,stop_sequence,pickup_type',
      ...rows.flatMap(([[id], ...calls]) =>
        calls.map(([stop, time, off], at) => [id, stop, `${time}:00`, `${time}:00`, at, off ? 1 : 0].join()),
      ),
    ].join('\n'),
    ...tables,
  };
  return (table) => parseTable(texts[table] ?? '');
}

function plansOf(...feed) {
  const { trips, changes, ids } = readSystem(feedOf(...feed));
  return [planner(trips, changes)(ids.get('z'), false), ids.get('a')];
}
const minutes = (...feed) => minutesByTimetable(...plansOf(...feed));

test('an expired feed with dates alone is read for an ordinary Wednesday, without its buses', () => {
  const { day, trips, stops } = readSystem(
    feedOf(['1 week rail, a 7:00, z 8:00', '2 fair rail, a 7:30, z 8:10', '3 week bus, b 7:00, z 7:10']),
  );
  expect(day).toBe('2023-01-25');
  expect(trips).toHaveLength(1);
  expect(stops.map(({ id, name }) => [id, name])).toEqual([
    ['r-nj-transit-far-hills', 'Far Hills'],
    ['r-nj-transit-new-york-penn-station', 'New York Penn Station'],
  ]);
  expect(() => readSystem(feedOf(['3 week bus, b 7:00, z 7:10']))).toThrow('no trains or boats');
});

test('nobody waits for a sparse train, and an express counts for the part of the hour that it serves', () => {
  const early = '1 week rail, a 6:40, z 8:00';
  expect(minutes([early])).toBe(80);
  expect(minutesTurningUp(...plansOf([early]))).toBe(Infinity);
  expect(minutes([early, '2 week rail, a 8:20, z 9:00'])).toBe(60);
  expect(hasMorningService(...plansOf([early]))).toBe(true);
  expect(hasMorningService(...plansOf(['1 week rail, a 9:20, z 10:30']))).toBe(false);
});

test('a train that only drops off cannot be boarded', () => {
  expect(minutes(['1 week rail, a 7:00, z 8:00', '2 week rail, b 7:30, a 7:50 off, z 8:20'])).toBe(60);
});

test('Secaucus is one station, where a change takes five minutes', () => {
  const trips = ['1 week rail, a 7:00, low 7:50', '2 week rail, up 7:54, z 8:05', '3 week rail, up 7:55, z 8:10'];
  expect(minutes(trips)).toBe(70);
});

test('a train that the timetable holds is caught, however short the change', () => {
  const trips = ['1 week rail, a 7:00, b 7:30', '2 week rail, b 7:31, z 8:00', '3 week rail, b 7:50, z 8:20'];
  expect(minutes(trips)).toBe(80);
  const transfers = 'from_stop_id,to_stop_id,from_trip_id,to_trip_id,transfer_type\nb,b,1,2,1';
  expect(minutes(trips, { transfers })).toBe(60);
});

test('systems are joined on foot, but not across the Hudson', () => {
  const dock = { id: 'dock', latitude: 40.715, longitude: -74.019 };
  const [east, west] = [
    { id: 'east', latitude: 40.715, longitude: -74.009 },
    { id: 'west', latitude: 40.715, longitude: -74.029 },
  ];
  expect(walksBetween([dock], [east, west]).map(({ from, to }) => `${from} ${to}`)).toEqual(['dock east', 'east dock']);
});
