import { HOUR, type Transfer, type Trip } from './timetable';

/** From the first trains of the outer branches to the end of the longest ride. */
const SCANNED = { from: 4 * HOUR, to: 12.75 * HOUR };

export type Journey = { departure: number; arrival: number };

export type Plans = {
  /** The journeys that board at a stop, latest first. None leaves earlier than another and arrives no sooner. */
  from: (stop: string) => Journey[];
  /** When someone gets there who is at a stop at that time, and may first walk to another. */
  arrival: (stop: string, start: number) => number;
};

/** Every way to one stop from all the others, by the profile connection scan (Dibbelt et al., 2013). */
export function planner(trips: Trip[], transfers: Transfer[]) {
  const called = trips.flatMap(({ calls }) => calls.map(({ stop }) => stop));
  const ids = [...new Set([...called, ...transfers.flatMap(({ from, to }) => [from, to])])];
  const indexOf = new Map(ids.map((id, index) => [id, index]));
  const changes = ids.map((id) => {
    const stated = transfers.filter(({ from }) => from === id);
    const own = stated.some(({ to }) => to === id) ? [] : [{ to: id, seconds: 0 }];
    return [...stated, ...own].map(({ to, seconds }) => ({ to: indexOf.get(to)!, seconds }));
  });
  const legs = trips
    .flatMap(({ id, calls }, trip) => calls.slice(1).map((end, index) => ({ id, trip, start: calls[index]!, end })))
    .filter(({ start }) => start.departure >= SCANNED.from && start.departure <= SCANNED.to)
    .sort((a, b) => a.start.departure - b.start.departure)
    .reverse();
  const leaving = new Map(legs.map(({ id, start }, index) => [`${id} ${start.stop}`, index]));
  const hops = legs.map(({ trip, start, end }) => ({
    trip,
    from: indexOf.get(start.stop)!,
    to: indexOf.get(end.stop)!,
    departure: start.departure,
    arrival: end.arrival,
    picksUp: !start.noPickup,
    dropsOff: !end.noDropOff,
    held: (end.connections ?? [])
      .flatMap((id) => leaving.get(`${id} ${end.stop}`) ?? [])
      .filter((index) => legs[index]!.start.departure >= end.arrival),
  }));

  /** With `mayEndOnFoot`, the last leg may be a walk from another stop. */
  return function plansTo(stop: string, mayEndOnFoot: boolean): Plans {
    const target = indexOf.get(stop);
    const lastWalk = Float64Array.from(changes, (ways, from) => {
      if (from === target) return 0;
      return mayEndOnFoot
        ? Math.min(...ways.filter(({ to }) => to === target).map(({ seconds }) => seconds))
        : Infinity;
    });
    const journeys = ids.map((): Journey[] => []);
    const seated = new Float64Array(trips.length).fill(Infinity);
    const boarded = new Float64Array(hops.length).fill(Infinity);

    function byBoarding(at: number, time: number) {
      const known = journeys[at]!;
      for (let index = known.length - 1; index >= 0; index--)
        if (known[index]!.departure >= time) return known[index]!.arrival;
      return Infinity;
    }
    function byAlighting(at: number, time: number) {
      let best = time + lastWalk[at]!;
      for (const { to, seconds } of changes[at]!) best = Math.min(best, byBoarding(to, time + seconds));
      return best;
    }

    hops.forEach((hop, index) => {
      let arrival = seated[hop.trip]!;
      if (hop.dropsOff && hop.arrival < arrival) {
        arrival = Math.min(arrival, byAlighting(hop.to, hop.arrival));
        for (const held of hop.held) arrival = Math.min(arrival, boarded[held]!);
      }
      seated[hop.trip] = arrival;
      if (!hop.picksUp) return;
      boarded[index] = arrival;
      const known = journeys[hop.from]!;
      const next = known.at(-1);
      if (arrival >= (next?.arrival ?? Infinity)) return;
      if (next?.departure === hop.departure) next.arrival = arrival;
      else known.push({ departure: hop.departure, arrival });
    });

    return {
      from: (id) => journeys[indexOf.get(id) ?? -1] ?? [],
      arrival(id, start) {
        const at = indexOf.get(id);
        return at === undefined ? Infinity : Math.min(byBoarding(at, start), byAlighting(at, start));
      },
    };
  };
}
