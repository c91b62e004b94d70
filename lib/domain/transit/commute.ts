import type { Commute, Listing } from '#lib/domain/listings/listing';
import type { Position } from '#lib/domain/places/position';
import { mean } from '#lib/domain/statistics';
import rideTimes from './data/ride-times.json' with { type: 'json' };
import { stationsNear } from './nearby';
import { STATIONS } from './stations';
import { LONG_WALK_MINUTES, type TeamSummary } from './team';
import { MINUTES_PER_MILE, walkingMiles } from './walks';
import { crossesWater } from './waters';

const INDEX = new Map(STATIONS.map(({ id }, index) => [id, index]));
const ridesFrom = (id: string) => Uint8Array.from(atob(rideTimes[INDEX.get(id)!]!), (byte) => byte.charCodeAt(0));

/** Average minutes from reaching one platform to leaving the train at another, on a weekday morning. */
export const rideMinutes = (fromId: string, toId: string) => ridesFrom(fromId)[INDEX.get(toId)!]!;

/** Someone's home, with their minutes from it to each station. */
type Member = { home: Position; toStation: Float32Array };
export type Team = Member[];

function member(home: Position): Member {
  const toStation = new Float32Array(STATIONS.length).fill(Infinity);
  for (const { to, miles } of stationsNear(home))
    ridesFrom(to.id).forEach((ride, index) => {
      toStation[index] = Math.min(toStation[index]!, miles * MINUTES_PER_MILE + ride);
    });
  return { home, toStation };
}

export const teamOf = (homes: Position[]): Team => homes.map(member);

export const summarizeTeam = (team: Team): TeamSummary => ({
  size: team.length,
  longWalks: team.filter(({ toStation }) => Math.round(Math.min(...toStation)) > LONG_WALK_MINUTES).length,
});

/** Each person's quickest way there, by train or wholly on foot. Infinity where there is none. */
export function minutesTo(team: Team, place: Position) {
  const exits = stationsNear(place).map(({ to, miles }) => ({
    index: INDEX.get(to.id)!,
    walk: miles * MINUTES_PER_MILE,
  }));
  return team.map(({ home, toStation }) => {
    let byTrain = Infinity;
    for (const { index, walk } of exits) byTrain = Math.min(byTrain, toStation[index]! + walk);
    const onFoot = walkingMiles(home, place) * MINUTES_PER_MILE;
    return onFoot < byTrain && !crossesWater(home, place) ? onFoot : byTrain;
  });
}

export function commuteTo(team: Team, place: Position): Omit<Commute, 'isApproximate'> | null {
  if (team.length === 0) return null;
  const minutes = minutesTo(team, place);
  const average = mean(minutes);
  const whole = (value: number) => Math.max(1, Math.round(value));
  return average === Infinity ? null : { average: whole(average), longest: whole(Math.max(...minutes)) };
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
