'use client';

import { useState } from 'react';
import { FieldGroup, Options } from '#components/ui/field';
import { dayText, hourText, openDays, openHours, TIME_CHOICES } from '#lib/domain/inquiries/tour-times';

const LEGEND = (
  <>
    When suits you? <span className="font-normal text-muted">Up to three times, in New York time</span>
  </>
);

function TimeChoice({ choice }: { choice: string }) {
  const [now] = useState(() => new Date());
  const [day, setDay] = useState('');
  const days = openDays(now);
  const hours = openHours(day || days.at(-1)!, now);
  return (
    <div className="grid grid-cols-[3fr_2fr] gap-2">
      <select
        name={`${choice}Day`}
        aria-label={`${choice} choice: day`}
        onChange={({ target }) => setDay(target.value)}
        className="input"
      >
        <Options choices={[['', `${choice} choice`], ...days.map((open) => [open, dayText(open)] as const)]} />
      </select>
      <select name={`${choice}Time`} aria-label={`${choice} choice: time`} className="input">
        <Options choices={[['', 'Time'], ...hours.map((open) => [open, hourText(open)] as const)]} />
      </select>
    </div>
  );
}

/** `chosenTimes` reads what it sends. */
export function TimeChoices() {
  return (
    <FieldGroup name="tourTimes" legend={LEGEND}>
      {TIME_CHOICES.map((choice) => (
        <TimeChoice key={choice} choice={choice} />
      ))}
    </FieldGroup>
  );
}
