'use client';

import { AskedQuestions, withQuestions } from '#components/facts/asked-questions';
import { Form } from '#components/forms/form';
import { ConsentAndSend, SenderFields } from '#components/inquiries/sender-fields';
import { TextArea } from '#components/ui/field';
import { leadForm } from '#lib/browser/lead-form';
import { holdSchema } from '#lib/domain/tours/hold-form';
import type { Held, Slot } from '#lib/domain/tours/shapes';
import { HOLDS } from '#lib/domain/tours/tour';
import { SlotPicker } from './slot-picker';

export type HeldTime = Held & { startsAt: string };

type Props = { listingId: string; slots: Slot[]; onHeld(held: HeldTime): void; onRefused(): void };

export function HoldForm({ listingId, slots, onHeld, onRefused }: Props) {
  const { questions, forget } = withQuestions([listingId]);
  const form = leadForm<Held>({
    url: '/api/tours/holds',
    about: listingId,
    schema: holdSchema,
    extra: (sent) => ({ stops: [{ listingId, startsAt: sent.get('startsAt') }], questions: questions() }),
    onReply(held, sent) {
      forget();
      onHeld({ ...held, startsAt: String(sent.get('startsAt')) });
    },
    failure: 'Failed to hold the time. Please try again.',
  });
  return (
    <Form {...form} onProblem={({ field }) => field === 'stops' && onRefused()} className="grid grid-cols-1 gap-3.5">
      <SlotPicker slots={slots} field="stops" />
      <SenderFields />
      <AskedQuestions listingIds={[listingId]} />
      <TextArea label="Notes" isOptional rows={2} name="notes" />
      <p className="text-sm text-muted">
        We hold the time for {HOLDS.minutes} minutes, and mail you a link that books it.
      </p>
      <ConsentAndSend about="this space" label="Hold This Time" />
    </Form>
  );
}
