'use client';

import { AskedQuestions, withQuestions } from '#components/facts/asked-questions';
import { Form } from '#components/forms/form';
import { TextArea } from '#components/ui/field';
import { leadForm } from '#lib/browser/lead-form';
import { tourSchema } from '#lib/domain/inquiries/form';
import { chosenTimes } from '#lib/domain/inquiries/tour-times';
import { ConsentAndSend, SenderFields } from './sender-fields';
import { TimeChoices } from './time-choices';

export function TourForm({ listingId, onSent }: { listingId: string; onSent(): void }) {
  const { questions, forget } = withQuestions([listingId]);
  const form = leadForm({
    url: '/api/tours',
    about: listingId,
    schema: tourSchema,
    extra: (sent) => ({ listingId, tourTimes: chosenTimes((name) => sent.get(name)), questions: questions() }),
    onReply: forget,
    success: "Tour requested! We'll be in touch to confirm a time.",
    failure: 'Failed to request a tour. Please try again.',
  });

  return (
    <Form {...form} onDone={onSent} className="grid gap-3.5">
      <TimeChoices />
      <SenderFields />
      <AskedQuestions listingIds={[listingId]} />
      <TextArea label="Notes" isOptional rows={2} name="notes" />
      <ConsentAndSend about="this space" label="Request Tour" />
    </Form>
  );
}
