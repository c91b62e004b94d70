import { dayText, hourText } from '#lib/domain/inquiries/tour-times';
import type { Listing } from '#lib/domain/listings/listing';
import type { FieldProblem } from '#lib/domain/number-fields';
import type { FreeTimes } from '#lib/domain/tours/shapes';
import { clockIn, dayOf } from '#lib/domain/tours/wording';
import { isOn, minutesAt, withLegs, type TourStop } from './itinerary';
import { exactPosition, legBetween } from './legs';
import { orderTours } from './order-tours';

/** A day, and two readings of New York's clocks on it. */
export type FreeTime = { day: string; from: string; until: string };
export type Candidate = { id: string; title: string; listing: Listing; points: number };

export const AFTERNOON = { from: '12:00', until: '18:00' };

const instantAt = (minutes: number) => new Date(minutes * 60_000).toISOString();

/** Its slots in order, each with what New York's clocks read at its ends. */
const clockedSlots = ({ slots }: FreeTimes) =>
  slots
    .map(({ startsAt, endsAt }) => {
      const [opens, closes] = [clockIn(startsAt), clockIn(endsAt)];
      return { start: minutesAt(startsAt), end: minutesAt(endsAt), day: opens.slice(0, 10), opens, closes };
    })
    .sort((a, b) => a.start - b.start);
type Slots = ReturnType<typeof clockedSlots>;

const within = (slots: Slots, { day, from, until }: FreeTime) =>
  slots.filter(({ opens, closes }) => opens >= `${day}T${from}` && closes <= `${day}T${until}`);

/** Among the next 14 days with a free time, the first on which the most spaces have one in those hours. */
export function bestDay(free: FreeTimes[], hours: Omit<FreeTime, 'day'>) {
  const spaces = free.map(clockedSlots);
  const days = [...new Set(spaces.flat().map(({ day }) => day))].sort().slice(0, 14);
  const open = days.map((day) => spaces.filter((slots) => within(slots, { ...hours, day }).length > 0).length);
  return days[open.indexOf(Math.max(...open))];
}

function whyNoSlots(slots: Slots, { day, from, until }: FreeTime) {
  if (slots.length === 0) return 'Its host has set no tour hours, or has none free. Press Tour to ask for a time.';
  const thatDay = slots.filter((slot) => slot.day === day);
  const nearest = thatDay.findLast(({ opens }) => opens < `${day}T${until}`) ?? thatDay[0];
  if (nearest) {
    const hours = `${hourText(from)} and ${hourText(until)}`;
    return `No free tour fits between ${hours}. One starts at ${hourText(nearest.opens.slice(11))}.`;
  }
  const next = slots.find((slot) => slot.day > day);
  return `Its host has nothing free that day.${next ? ` The next free day is ${dayText(next.day)}.` : ''}`;
}

/** Orders tours of these spaces around those that the team already has that day, and says why any is left out. */
export function planDay(candidates: Candidate[], free: FreeTimes[], when: FreeTime, coming: TourStop[]) {
  const fixed = coming.filter((tour) => isOn(tour) && dayOf(tour.startsAt) === when.day);
  const stops = candidates.map((candidate) => {
    const times = free.find(({ listingId }) => listingId === candidate.listing.id);
    const offered = times ? clockedSlots(times) : [];
    const open = within(offered, when);
    const ways = fixed.map((tour) => ({
      latestEnd: minutesAt(tour.startsAt) - (legBetween(candidate.listing, tour.listing)?.minutes ?? Infinity),
      earliestStart: minutesAt(tour.endsAt) + (legBetween(tour.listing, candidate.listing)?.minutes ?? Infinity),
    }));
    const slots = open.filter(({ start, end }) =>
      ways.every((way) => end <= way.latestEnd || start >= way.earliestStart),
    );
    return { ...candidate, times, offered, open, slots };
  });

  const visits = orderTours(stops, {
    travel: (from, to) => legBetween(from.listing, to.listing)?.minutes ?? null,
    hostGap: ({ times: from }, { times: to }) =>
      from && from.hostId === to?.hostId && from.buildingId !== to.buildingId ? to.travelMinutes : 0,
  });
  const proposed = visits.map(({ stop: { id, title, listing }, start, end }) => ({
    key: id,
    title,
    listing,
    startsAt: instantAt(start),
    endsAt: instantAt(end),
    state: 'proposed' as const,
  }));

  function whyNot({ listing, offered, open, slots }: (typeof stops)[number]) {
    if (open.length === 0) return whyNoSlots(offered, when);
    if (!exactPosition(listing))
      return 'Its exact position is not known, so the time to get there is not either. Press Tour to book it by itself.';
    if ([...fixed, ...proposed].some((other) => !legBetween(other.listing, listing)))
      return 'The travel time between it and another tour of the day is not known. Press Tour to book it by itself.';
    return slots.length === 0
      ? 'Its free times clash with the tours that you already have, counting travel.'
      : 'Its free times do not fit beside the others, counting travel. Try longer hours, or fewer spaces.';
  }
  return {
    stops: withLegs([...fixed, ...proposed]),
    toBook: proposed.map(({ listing, startsAt }) => ({ listingId: listing.id, startsAt })),
    leftOut: stops
      .filter((stop) => !visits.some((visit) => visit.stop === stop))
      .map((stop) => ({ id: stop.id, title: stop.title, listing: stop.listing, reason: whyNot(stop) })),
  };
}

export type DayPlan = {
  /** The spaces that could be toured, and those of them that are ticked. */
  choices: Candidate[];
  chosen: Candidate[];
  when: FreeTime;
  problems: FieldProblem[];
  plan: ReturnType<typeof planDay> | null;
};
