'use client';

import clsx from 'clsx';
import { useMemo, useState, type ComponentProps } from 'react';
import { FieldGroup, Options } from '#components/ui/field';
import { plural } from '#lib/domain/format';
import { groupBy } from '#lib/domain/group-by';
import { dayText } from '#lib/domain/inquiries/tour-times';
import type { Slot } from '#lib/domain/tours/shapes';
import { clockText, dayAndSpanText, dayOf, ownTimeText, spanText } from '#lib/domain/tours/wording';
import { OwnTime, useOwnZone } from './own-time';

const SLOTS_WITHOUT_SCRIPT = 150;
const TIME = (
  <>
    Time <span className="font-normal text-muted">in New York</span>
  </>
);

function Tile({ children, className, ...radio }: ComponentProps<'input'>) {
  return (
    <label
      className={clsx(
        'relative grid min-h-11 cursor-pointer content-center rounded-md border border-edge bg-surface px-2 py-1.5 text-center text-sm leading-tight hover:border-ink has-checked:border-ink has-checked:bg-ink has-checked:text-paper has-focus-visible:outline-2 has-focus-visible:outline-offset-2 has-focus-visible:outline-accent forced-colors:has-checked:border-4',
        className,
      )}
    >
      <input type="radio" className="absolute inset-0 size-full cursor-pointer opacity-0" {...radio} />
      {children}
    </label>
  );
}

/** Sends the instant as `startsAt`. `field` is the name that a problem with it has. */
export function SlotPicker({ slots, field = 'startsAt' }: { slots: Slot[]; field?: string }) {
  const days = useMemo(() => groupBy(slots, ({ startsAt }) => dayOf(startsAt)), [slots]);
  const [chosenDay, setDay] = useState('');
  const [time, setTime] = useState('');
  const timeZone = useOwnZone();
  const day = days.has(chosenDay) ? chosenDay : [...days.keys()][0];
  const times = days.get(day ?? '') ?? [];
  const chosen = times.find(({ startsAt }) => startsAt === time);
  return (
    <div data-no-draft>
      <div className="grid grid-cols-1 gap-3 noscript:hidden">
        <fieldset className="min-w-0">
          <legend className="text-sm font-semibold">Day</legend>
          <div className="-mx-1 flex gap-2 overflow-x-auto p-1 pb-2">
            {[...days.keys()].map((open) => {
              const [weekday, month, date] = dayText(open).split(/,? /);
              return (
                <Tile
                  key={open}
                  name="day"
                  value={open}
                  aria-label={dayText(open)}
                  checked={open === day}
                  onChange={() => setDay(open)}
                  className="w-15 shrink-0"
                >
                  <span className="text-xs">{weekday}</span>
                  <span className="text-lg font-bold">{date}</span>
                  <span className="text-xs">{month}</span>
                </Tile>
              );
            })}
          </div>
        </fieldset>
        <FieldGroup name={field} legend={TIME}>
          <div className="grid grid-cols-[repeat(auto-fill,minmax(5.75rem,1fr))] gap-2">
            {times.map((slot) => {
              const { startsAt, placesLeft } = slot;
              const own = timeZone && ownTimeText(startsAt, timeZone);
              return (
                <Tile
                  key={startsAt}
                  name="startsAt"
                  value={startsAt}
                  checked={slot === chosen}
                  onChange={() => setTime(startsAt)}
                  className={clsx(placesLeft !== null && 'col-span-full')}
                >
                  <span className="font-semibold">
                    {placesLeft === null
                      ? clockText(startsAt)
                      : `Open house, ${spanText(slot)} · ${plural(placesLeft, 'place')} left`}
                  </span>
                  {own && <span className="text-xs">{own} yours</span>}
                </Tile>
              );
            })}
          </div>
        </FieldGroup>
        <p aria-live="polite" className="min-h-5 text-sm font-semibold">
          {chosen && (
            <>
              {dayAndSpanText(chosen)} <OwnTime at={chosen.startsAt} />
            </>
          )}
        </p>
      </div>
      <noscript>
        <select name="startsAt" aria-label="Time in New York" className="input">
          <Options
            choices={slots.slice(0, SLOTS_WITHOUT_SCRIPT).map((slot) => [slot.startsAt, dayAndSpanText(slot)])}
          />
        </select>
      </noscript>
    </div>
  );
}
