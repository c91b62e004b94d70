'use client';

import { useState } from 'react';
import { TextArea } from '#components/ui/field';
import { useLeadForm } from '#lib/browser/use-lead-form';
import { tourSchema } from '#lib/domain/inquiries/form';
import { dayText, hourText, MAX_TOUR_TIMES, openDays, openHours } from '#lib/domain/inquiries/tour-times';
import { ConsentAndSend, SenderFields } from './sender-fields';

const CHOICES = ['First', 'Second', 'Third'].slice(0, MAX_TOUR_TIMES);

export function TourForm({ listingId, onSent }: { listingId: string; onSent(): void }) {
  const [now] = useState(() => new Date());
  const form = useLeadForm({
    url: '/api/tours',
    schema: tourSchema,
    // A choice with only its day or its time is kept, so that the schema asks for the rest.
    extra: (values) => ({
      listingId,
      tourTimes: CHOICES.map((choice) => `${values[`${choice}Day`] ?? ''}T${values[`${choice}Time`] ?? ''}`).filter(
        (time) => time !== 'T',
      ),
    }),
    success: "Tour requested! We'll be in touch to confirm a time.",
    failure: 'Failed to request a tour. Please try again.',
    onSent,
  });
  const days = openDays(now);

  return (
    <form {...form.formProps} className="relative grid gap-3.5">
      <fieldset name="tourTimes" tabIndex={-1} className="grid min-w-0 gap-2">
        <legend className="mb-1 text-sm font-semibold">
          When suits you? <span className="font-normal text-muted">Up to three times, in New York time</span>
        </legend>
        {CHOICES.map((choice) => {
          const day = form.field(`${choice}Day`);
          return (
            <div key={choice} className="grid grid-cols-[3fr_2fr] gap-2">
              <select aria-label={`${choice} choice: day`} className="input" {...day}>
                <option value="">{choice} choice</option>
                {days.map((open) => (
                  <option key={open} value={open}>
                    {dayText(open)}
                  </option>
                ))}
              </select>
              <select aria-label={`${choice} choice: time`} className="input" {...form.field(`${choice}Time`)}>
                <option value="">Time</option>
                {openHours(day.value || days.at(-1)!, now).map((open) => (
                  <option key={open} value={open}>
                    {hourText(open)}
                  </option>
                ))}
              </select>
            </div>
          );
        })}
      </fieldset>
      <SenderFields form={form} />
      <TextArea label="Notes" isOptional rows={2} {...form.field('notes')} />
      <ConsentAndSend form={form} about="this space" label="Request Tour" />
    </form>
  );
}
