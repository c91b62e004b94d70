// Every time here is in minutes, on any one clock.

// Every order of every subset is tried, which for the eight that can be booked together is 109,601 at most.

export type Stop = {
  id: string;
  /** Its free times in rising order, each of which ends within the visitor's own. */
  slots: { start: number; end: number }[];
  /** How much the team likes it, which decides among plans of as many tours. */
  points: number;
};
export type Visit<S extends Stop> = { stop: S; start: number; end: number };

export type Rules<S extends Stop> = {
  /** From the end of one tour to the start of the next. Null when nobody can say, and the two then never follow each other. */
  travel(from: S, to: S): number | null;
  /** What a host needs between two tours, whatever the visitor sees in between. */
  hostGap(from: S, to: S): number;
};

const isBetter = (a: number[], b: number[]) => (a.map((value, at) => value - b[at]!).find(Boolean) ?? 0) > 0;

/** The most tours, then the best liked, then the earliest finish, then the least travel. */
export function orderTours<S extends Stop>(stops: S[], rules: Rules<S>): Visit<S>[] {
  const tabled = <Value>(rule: (from: S, to: S) => Value) => {
    const table = new Map(stops.map((from) => [from, new Map(stops.map((to) => [to, rule(from, to)]))]));
    return (from: S, to: S) => table.get(from)!.get(to) as Value;
  };
  const [travel, hostGap] = [tabled(rules.travel), tabled(rules.hostGap)];
  let best = { visits: [] as Visit<S>[], score: [0, 0, 0, 0] };

  // For a given order, the slot that ends first leaves the most room for what follows.
  function extend(visits: Visit<S>[], points: number, travelled: number) {
    const last = visits.at(-1);
    const score = [visits.length, points, -(last?.end ?? 0), -travelled];
    if (isBetter(score, best.score)) best = { visits, score };
    for (const stop of stops) {
      const minutes = last ? travel(last.stop, stop) : 0;
      if (minutes === null || visits.some((visit) => visit.stop === stop)) continue;
      let ready = last ? last.end + minutes : -Infinity;
      for (const visit of visits) ready = Math.max(ready, visit.end + hostGap(visit.stop, stop));
      let slot: Stop['slots'][number] | undefined;
      for (const free of stop.slots) {
        if (slot && free.start >= slot.end) break;
        if (free.start >= ready && (!slot || free.end < slot.end)) slot = free;
      }
      if (slot) extend([...visits, { stop, ...slot }], points + stop.points, travelled + minutes);
    }
  }
  extend([], 0, 0);

  // Then each tour moves up to the next, so that the day has no needless wait.
  const visits = [...best.visits];
  for (let at = visits.length - 2; at >= 0; at--) {
    const [{ stop, start }, next] = [visits[at]!, visits[at + 1]!];
    const due = Math.min(
      next.start - travel(stop, next.stop)!,
      ...visits.slice(at + 1).map((later) => later.start - hostGap(stop, later.stop)),
    );
    visits[at] = { stop, ...stop.slots.findLast((slot) => slot.start >= start && slot.end <= due)! };
  }
  return visits;
}
