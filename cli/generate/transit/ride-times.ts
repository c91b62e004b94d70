import { HOUR, type Transfer, type Trip } from './timetable';

/** A rider reaches the platform at each minute of this hour, and the times are averaged. */
const MORNING = { from: 7.5 * HOUR, to: 8.5 * HOUR };
const LONGEST_RIDE_MINUTES = 255;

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
  const boats = Array.from({ length: (24 * HOUR) / every }, (_, index) => index * every).flatMap((time) => [
    { line: 'ferry', calls: [call('island', time), call('manhattan', time + crossing)] },
    { line: 'ferry', calls: [call('manhattan', time), call('island', time + crossing)] },
  ]);
  const walks = Object.entries(terminals).flatMap(([terminal, stops]) =>
    stops.flatMap((stop) => [
      { from: stop, to: terminal, seconds: walk },
      { from: terminal, to: stop, seconds: walk },
    ]),
  );
  return { trips: [...trips, ...boats], transfers: [...transfers, ...walks] };
}

/** Minutes from each stop to each other one, by the connection scan algorithm (Dibbelt et al., 2013). */
export function rideTimes(stopIds: string[], trips: Trip[], transfers: Transfer[]): Uint8Array[] {
  const ids = [...new Set([...stopIds, ...transfers.map(({ from }) => from)])];
  const indexOf = new Map(ids.map((id, index) => [id, index]));
  const changes = ids.map((id) => {
    const stated = transfers.filter(({ from }) => from === id);
    const own = stated.some(({ to }) => to === id) ? [] : [{ to: id, seconds: 0 }];
    return [...stated, ...own].map(({ to, seconds }) => ({ to: indexOf.get(to)!, seconds }));
  });
  const hops = trips
    .flatMap(({ calls }, trip) =>
      calls.slice(1).map((call, index) => ({
        trip,
        from: indexOf.get(calls[index]!.stop)!,
        to: indexOf.get(call.stop)!,
        departure: calls[index]!.departure,
        arrival: call.arrival,
      })),
    )
    .filter(({ departure }) => departure >= MORNING.from && departure <= MORNING.to + LONGEST_RIDE_MINUTES * 60)
    .sort((a, b) => a.departure - b.departure);

  function arrivals(origin: number, start: number) {
    const arrived = new Float64Array(ids.length).fill(Infinity);
    const byTrain = arrived.slice();
    const ready = arrived.slice();
    const isAboard = new Uint8Array(trips.length);
    function alight(stop: number, time: number) {
      arrived[stop] = Math.min(arrived[stop]!, time);
      for (const { to, seconds } of changes[stop]!) {
        ready[to] = Math.min(ready[to]!, time + seconds);
        arrived[to] = Math.min(arrived[to]!, time + seconds);
      }
    }
    alight(origin, start);
    ready[origin] = start;
    for (const hop of hops) {
      if (!isAboard[hop.trip] && ready[hop.from]! > hop.departure) continue;
      isAboard[hop.trip] = 1;
      if (hop.arrival < byTrain[hop.to]!) alight(hop.to, (byTrain[hop.to] = hop.arrival));
    }
    return arrived;
  }

  // Off the minute, or a rider would too often come just as the train leaves.
  const starts = Array.from(
    { length: (MORNING.to - MORNING.from) / 60 },
    (_, minute) => MORNING.from + minute * 60 + 15,
  );
  return stopIds.map((id, origin) => {
    const totals = new Float64Array(stopIds.length);
    for (const start of starts) arrivals(origin, start).forEach((time, stop) => (totals[stop]! += time - start));
    return Uint8Array.from(totals, (total, stop) => {
      const minutes = Math.round(total / starts.length / 60);
      if (minutes > LONGEST_RIDE_MINUTES) throw new Error(`No morning train joins ${id} to ${stopIds[stop]}.`);
      return minutes;
    });
  });
}
