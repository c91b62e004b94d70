import type { Commute, Listing } from '#lib/domain/listings/listing';
import type { Position } from '#lib/domain/places/position';
import { mean } from '#lib/domain/statistics';
import type { Home } from './home';
import { stationsNear } from './nearby';
import { MIDTOWN } from './ride-rows';
import { CITY_STOPS, eachRide, END_INDEX, isSubway } from './rides';
import { startOf, type Boarding, type Start } from './starts';
import { MINUTES_PER_MILE, NEAR_MILES, walkingMiles, walksWithin, type Walk } from './walks';
import { crossesWater } from './waters';

/** Someone who goes by a timetable is on the platform this long before. The subway's waits are in its rides. */
export const EARLY_MINUTES = 3;

/** Someone's minutes to each stop that a ride can end at. `usual` is the walk that serves best for Midtown. */
type Timing = Start & { toEnd: Float32Array; usual: Walk<Boarding> };
/** With no timing, a member is not counted. */
export type Member = { home: Home; timing: Timing | null };
export type Team = Member[];

function timingOf(start: Start): Timing {
  const toEnd = new Float32Array(END_INDEX.size).fill(Infinity);
  const midtown = END_INDEX.get(MIDTOWN)!;
  let usual = start.walks[0]!;
  for (const walk of start.walks) {
    const before = walk.miles * MINUTES_PER_MILE + (isSubway(walk.to.id) ? 0 : EARLY_MINUTES);
    eachRide(walk.to.id, (end, ride) => {
      if (before + ride >= toEnd[end]!) return;
      toEnd[end] = before + ride;
      if (end === midtown) usual = walk;
    });
  }
  return { ...start, toEnd, usual };
}

export const teamOf = (homes: Home[]): Team =>
  homes.map((home) => {
    const start = startOf(home);
    return { home, timing: start && timingOf(start) };
  });

/** The quickest way there of each person who is counted, riding or wholly on foot. Infinity where there is none. */
export function minutesTo(team: Team, place: Position) {
  const subway = stationsNear(place);
  const others = walksWithin(place, CITY_STOPS, Math.max(NEAR_MILES, subway.at(-1)?.miles ?? 0));
  const exits = [...subway, ...others].map(({ to, miles }) => ({
    index: END_INDEX.get(to.id)!,
    walk: miles * MINUTES_PER_MILE,
  }));
  const minutes: number[] = [];
  for (const { timing } of team) {
    if (!timing) continue;
    let riding = Infinity;
    for (const { index, walk } of exits) riding = Math.min(riding, timing.toEnd[index]! + walk);
    const onFoot = walkingMiles(timing.from, place) * MINUTES_PER_MILE;
    minutes.push(onFoot < riding && !crossesWater(timing.from, place) ? onFoot : riding);
  }
  return minutes;
}

export function commuteTo(team: Team, place: Position): Omit<Commute, 'isApproximate'> | null {
  if (team.length === 0) return null;
  const minutes = minutesTo(team, place);
  const average = mean(minutes);
  if (!Number.isFinite(average)) return null;
  const whole = (value: number) => Math.max(1, Math.round(value));
  const notCounted = team.length - minutes.length;
  return { average: whole(average), longest: whole(Math.max(...minutes)), ...(notCounted > 0 && { notCounted }) };
}

type Placed = Pick<Listing, 'mapLatitude' | 'mapLongitude' | 'isApproximate'>;

export function commuteOf(team: Team, { mapLatitude, mapLongitude, isApproximate }: Placed): Commute | null {
  if (mapLatitude === null || mapLongitude === null) return null;
  const commute = commuteTo(team, { latitude: mapLatitude, longitude: mapLongitude });
  return commute && { ...commute, isApproximate };
}

export const withCommute = <Space extends Placed>(team: Team, listing: Space) => ({
  ...listing,
  commute: commuteOf(team, listing),
});
