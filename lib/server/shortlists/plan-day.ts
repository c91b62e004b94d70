import { z } from 'zod';
import { addDays, newYorkDate } from '#lib/domain/calendar';
import type { FieldProblem } from '#lib/domain/number-fields';
import { comingTours, isOn, minutesAt } from '#lib/domain/shortlists/itinerary';
import { AFTERNOON, bestDay, planDay, type DayPlan } from '#lib/domain/shortlists/plan-day';
import { byFavor, type Shortlist } from '#lib/domain/shortlists/shortlist';
import { MAX_STOPS } from '#lib/domain/tours/tour';
import { readFreeTimes } from '#lib/server/tours/free-times';

const clock = z.iso.time({ precision: -1 });

/** The plan that an address asks for. With no choices in it, the best liked spaces on the first afternoon that suits. */
export async function readDayPlan(list: Shortlist, query: URLSearchParams, now: Date): Promise<DayPlan> {
  const coming = comingTours(list, now);
  const hasTour = (id: string) =>
    coming.some((tour) => isOn(tour) && tour.listing?.id === id && minutesAt(tour.endsAt) > now.getTime() / 60_000);
  const choices = byFavor(list.spaces).flatMap(({ id, title, listing, points, went }) =>
    listing && !went && !hasTour(listing.id) ? { id, title, listing, points } : [],
  );
  const isAsked = query.has('day');
  const chosen = isAsked ? choices.filter(({ id }) => query.getAll('space').includes(id)) : choices.slice(0, MAX_STOPS);
  const hours = { from: query.get('from') ?? AFTERNOON.from, until: query.get('until') ?? AFTERNOON.until };
  const today = newYorkDate(now);

  const problems: FieldProblem[] = [];
  const asked = query.get('day') ?? today;
  if (!z.iso.date().safeParse(asked).success || asked < today)
    problems.push({ field: 'day', message: 'Choose a day from today on.' });
  if (!clock.safeParse(hours.from).success || !clock.safeParse(hours.until).success || hours.from >= hours.until)
    problems.push({
      field: 'until',
      message: 'Give the time at which you are free, and a later one at which you stop.',
    });
  if (chosen.length > MAX_STOPS)
    problems.push({ field: 'space', message: `A day holds ${MAX_STOPS} tours. Tick fewer spaces.` });
  if (problems.length > 0 || chosen.length === 0)
    return { choices, chosen, when: { day: asked, ...hours }, problems, plan: null };

  const free = await readFreeTimes(
    chosen.map(({ listing }) => listing.id),
    {},
  );
  const when = { day: isAsked ? asked : (bestDay(free, hours) ?? addDays(today, 1)), ...hours };
  return { choices, chosen, when, problems, plan: planDay(chosen, free, when, coming) };
}
