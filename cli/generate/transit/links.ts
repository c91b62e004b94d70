import type { Position } from '#lib/domain/places/position';
import { MINUTES_PER_MILE, NEAR_MILES, walksWithin } from '#lib/domain/transit/walks';
import { CHANGE_SECONDS } from './read-system';
import { HOUR, type Transfer, type Trip } from './timetable';

type Placed = Position & { id: string };

/** It is not in the MTA's feed. NYC DOT runs it every 15 minutes at rush hour, and it takes 25. */
const STATEN_ISLAND_FERRY = {
  every: 900,
  crossing: 1500,
  walk: 300,
  island: ['S31'],
  manhattan: ['142', 'R27', '420'],
};

export function withStatenIslandFerry(trips: Trip[], transfers: Transfer[]) {
  const { every, crossing, walk, ...terminals } = STATEN_ISLAND_FERRY;
  const call = (stop: string, time: number) => ({ stop, arrival: time, departure: time });
  const boat = (from: string, to: string, time: number) => ({
    id: `${from} ${time}`,
    line: 'ferry',
    routeType: '4',
    calls: [call(from, time), call(to, time + crossing)],
  });
  const boats = Array.from({ length: (24 * HOUR) / every }, (_, index) => index * every).flatMap((time) => [
    boat('island', 'manhattan', time),
    boat('manhattan', 'island', time),
  ]);
  const walks = Object.entries(terminals).flatMap(([terminal, stops]) =>
    stops.flatMap((stop) => [
      { from: stop, to: terminal, seconds: walk },
      { from: terminal, to: stop, seconds: walk },
    ]),
  );
  return { trips: [...trips, ...boats], transfers: [...transfers, ...walks] };
}

/** No feed says how to reach another's platforms, so it is the walk, never over water, and the time for a change. */
export const walksBetween = (stops: Placed[], subway: Placed[]): Transfer[] =>
  stops.flatMap((stop) =>
    walksWithin(stop, [...stops, ...subway], NEAR_MILES).flatMap(({ to, miles }) => {
      if (to === stop) return [];
      const seconds = Math.round(miles * MINUTES_PER_MILE * 60) + CHANGE_SECONDS;
      const there = { from: stop.id, to: to.id, seconds };
      return subway.includes(to) ? [there, { from: to.id, to: stop.id, seconds }] : [there];
    }),
  );
