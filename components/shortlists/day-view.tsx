import clsx from 'clsx';
import { FieldProblems } from '#components/costs/field-problems';
import { Form } from '#components/forms/form';
import { QueryForm } from '#components/forms/query-form';
import { Checkbox } from '#components/ui/checkbox';
import { TextField } from '#components/ui/field';
import { Notice } from '#components/ui/notice';
import { PrintButton } from '#components/ui/print-button';
import { LOST_LINK_PAGE } from '#lib/domain/conversations/conversation';
import { plural } from '#lib/domain/format';
import { dayText } from '#lib/domain/inquiries/tour-times';
import type { byDay, TourStop } from '#lib/domain/shortlists/itinerary';
import { shortlistPath } from '#lib/domain/shortlists/pages';
import type { DayPlan } from '#lib/domain/shortlists/plan-day';
import { MAX_STOPS } from '#lib/domain/tours/tour';
import { BookDayForm } from './book-day-form';
import { Itinerary } from './itinerary';
import { TourButton } from './space-parts';
import { formFor, type Viewing } from './viewing';

function Choices({ token, planning: { choices, chosen, when } }: { token: string; planning: DayPlan }) {
  return (
    <QueryForm
      key={JSON.stringify([when, chosen.map(({ id }) => id)])}
      action={shortlistPath(token)}
      scroll={false}
      aria-label="Your free time"
      className="grid grid-cols-1 gap-3 rounded-md bg-sunken p-4"
    >
      <input type="hidden" name="view" value="day" />
      <div className="grid max-w-xl grid-cols-2 gap-3 max-sm:*:first:col-span-2 sm:grid-cols-3">
        <TextField label="Day" name="day" type="date" defaultValue={when.day} />
        <TextField label="Free from" name="from" type="time" defaultValue={when.from} />
        <TextField label="Until" name="until" type="time" defaultValue={when.until} />
      </div>
      <p className="-mt-1 text-sm text-muted">As clocks in New York read.</p>
      <fieldset className="min-w-0">
        <legend className="text-sm font-semibold">
          Spaces to see <span className="font-normal text-muted">Up to {MAX_STOPS}</span>
        </legend>
        <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-2 lg:grid-cols-3">
          {choices.map((choice) => (
            <Checkbox key={choice.id} name="space" value={choice.id} defaultChecked={chosen.includes(choice)}>
              {choice.title}
            </Checkbox>
          ))}
        </div>
      </fieldset>
      <button className="button button-ink w-fit">Plan the day</button>
    </QueryForm>
  );
}

function Proposal({ token, planning: { plan, when, chosen } }: { token: string; planning: DayPlan }) {
  if (!plan) return null;
  const { stops, toBook, leftOut } = plan;
  return (
    <>
      <h3 role="status" className="mt-2 text-lg font-bold">
        {dayText(when.day)}: {toBook.length || 'none'} of {plural(chosen.length, 'space')} can be seen
      </h3>
      {toBook.length > 0 && <Itinerary stops={stops} />}
      {leftOut.length > 0 && (
        <ul aria-label="Left out" className="max-w-2xl divide-y border-y">
          {leftOut.map(({ id, title, listing, reason }) => (
            <li key={id} className="flex items-center justify-between gap-3 py-2.5">
              <p className="min-w-0">
                <b>Left out: {title}</b> <span className="block text-sm text-muted">{reason}</span>
              </p>
              <TourButton listing={listing} />
            </li>
          ))}
        </ul>
      )}
      {toBook.length > 0 && <BookDayForm stops={toBook} dayPath={shortlistPath(token, 'day')} />}
    </>
  );
}

function Release({ viewing, stops }: { viewing: Viewing; stops: TourStop[] }) {
  const held = stops.filter(({ state }) => state === 'held' || state === 'lapsed');
  if (held.length === 0 || viewing.role === 'viewer') return null;
  const times = held.length === 1 ? 'the time that is' : `the ${held.length} times that are`;
  return (
    <Form
      {...formFor(viewing, 'release', { tourIds: held.map(({ key }) => key).join(' ') })}
      confirm={`Release ${times} not booked? The mailed link will then book nothing.`}
      className="mb-3 print:hidden"
    >
      <button className="button button-small">Release {times} not booked</button>
    </Form>
  );
}

type Props = { viewing: Viewing; days: ReturnType<typeof byDay>; planning: DayPlan | null };

export function DayView({ viewing, days, planning }: Props) {
  const { token } = viewing;
  const canPlan = planning && planning.choices.length > 0;
  if (days.length === 0 && !canPlan)
    return (
      <Notice as="h2" icon="map" title="No tours">
        {planning
          ? 'Add spaces that are on the market, and this page puts their tours in order.'
          : 'Tours that the team books from this list will appear here.'}
      </Notice>
    );
  return (
    <div className="grid grid-cols-1 gap-8">
      {days.map(({ day, stops }) => (
        <section key={day} aria-label={`Tours on ${dayText(day)}`}>
          <div className="mb-3 flex items-center justify-between gap-3">
            <h2 className="title-group">Tours on {dayText(day)}</h2>
            <PrintButton className="button-small print:hidden" />
          </div>
          <Release {...{ viewing, stops }} />
          <Itinerary stops={stops} />
        </section>
      ))}
      {days.length > 0 && (
        <p className="text-sm text-muted print:hidden">
          Whoever asked for a tour confirms, moves or cancels it by their own link, and this page follows. For a space
          that they asked about elsewhere, they first inquire from this list and confirm it.{' '}
          <a href={LOST_LINK_PAGE} className="link">
            Lost that link?
          </a>
        </p>
      )}
      {canPlan && (
        <section aria-labelledby="plan" className={clsx('grid grid-cols-1 gap-4', days.length > 0 && 'print:hidden')}>
          <h2 id="plan" className="title-group">
            {days.length > 0 ? 'Plan more tours' : 'When are you free?'}
          </h2>
          <Choices {...{ token, planning }} />
          <FieldProblems problems={planning.problems} />
          <Proposal {...{ token, planning }} />
        </section>
      )}
      <p className="text-xs text-muted">
        Times are New York’s. Travel times are estimates from the MTA’s weekday-morning timetable, and trains come less
        often at midday and on weekends.
      </p>
    </div>
  );
}
