'use client';

import { useState } from 'react';
import { Form } from '#components/forms/form';
import { FieldGroup, Options, TextArea } from '#components/ui/field';
import { leadForm } from '#lib/browser/lead-form';
import { tourSchema } from '#lib/domain/inquiries/form';
import { dayText, hourText, MAX_TOUR_TIMES, openDays, openHours } from '#lib/domain/inquiries/tour-times';
import { ConsentAndSend, SenderFields } from './sender-fields';

const CHOICES = ['First', 'Second', 'Third'].slice(0, MAX_TOUR_TIMES);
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

export function TourForm({ listingId, onSent }: { listingId: string; onSent(): void }) {
  const form = leadForm({
    url: '/api/tours',
    about: listingId,
    schema: tourSchema,
    // A choice with only its day or its time is kept, so that the schema asks for the rest.
    extra: (sent) => ({
      listingId,
      tourTimes: CHOICES.map((choice) => `${sent.get(`${choice}Day`)}T${sent.get(`${choice}Time`)}`).filter(
        (time) => time !== 'T',
      ),
    }),
    success: "Tour requested! We'll be in touch to confirm a time.",
    failure: 'Failed to request a tour. Please try again.',
  });

  return (
    <Form {...form} onDone={onSent} className="grid gap-3.5">
      <FieldGroup name="tourTimes" legend={LEGEND}>
        {CHOICES.map((choice) => (
          <TimeChoice key={choice} choice={choice} />
        ))}
      </FieldGroup>
      <SenderFields />
      <TextArea label="Notes" isOptional rows={2} name="notes" />
      <ConsentAndSend about="this space" label="Request Tour" />
    </Form>
  );
}
