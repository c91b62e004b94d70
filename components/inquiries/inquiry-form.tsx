'use client';

import { AskedQuestions, withQuestions } from '#components/facts/asked-questions';
import { Form } from '#components/forms/form';
import { SelectField, TextArea } from '#components/ui/field';
import { leadForm } from '#lib/browser/lead-form';
import { syncSavedList } from '#lib/browser/saved-list';
import type { Outcome } from '#lib/domain/forms/outcome';
import { inquirySchema, INTENDED_USES, MOVE_TIMINGS } from '#lib/domain/inquiries/form';
import { ConsentAndSend, SenderFields } from './sender-fields';

type Props = {
  listingIds: string[];
  /** The one space that it was opened for. A list, which changes, has a draft of its own. */
  about?: string;
  /** What the notes start as. They then have a draft of their own. */
  notes?: string;
  onSent(): void;
};

export function InquiryForm({ listingIds, about, notes, onSent }: Props) {
  const { questions, forget } = withQuestions(listingIds);
  const form = leadForm({
    url: '/api/inquiries',
    about: notes ? [about, notes].join() : about,
    schema: inquirySchema,
    extra: () => ({ listingIds, questions: questions() }),
    onReply: forget,
    success: "Inquiry submitted successfully! We'll be in touch soon.",
    failure: 'Failed to submit inquiry. Please try again.',
  });
  // Marks the space that has gone, so that the next try leaves it out.
  const onProblem = ({ field }: Outcome) => field === 'listingIds' && void syncSavedList();
  return (
    <Form {...form} onDone={onSent} onProblem={onProblem} className="grid gap-3.5">
      <SenderFields />
      <div className="grid grid-cols-2 gap-3">
        <SelectField label="Move timing" options={MOVE_TIMINGS} name="moveTiming" />
        <SelectField label="Intended use" options={INTENDED_USES} name="intendedUse" />
      </div>
      <AskedQuestions listingIds={listingIds} />
      <TextArea
        label="Notes"
        isOptional
        placeholder="Questions, or times that suit you for a tour"
        name="notes"
        defaultValue={notes}
      />
      <ConsentAndSend about="these listings" label="Submit Inquiry" />
    </Form>
  );
}
