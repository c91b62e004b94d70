'use client';

import { SelectField, TextArea } from '#components/ui/field';
import { syncSavedList } from '#lib/browser/saved-list';
import { useLeadForm } from '#lib/browser/use-lead-form';
import { inquirySchema, INTENDED_USES, MOVE_TIMINGS } from '#lib/domain/inquiries/form';
import { ConsentAndSend, SenderFields } from './sender-fields';

export function InquiryForm({ listingIds, onSent }: { listingIds: string[]; onSent(): void }) {
  const form = useLeadForm({
    url: '/api/inquiries',
    schema: inquirySchema,
    extra: () => ({ listingIds }),
    success: "Inquiry submitted successfully! We'll be in touch soon.",
    failure: 'Failed to submit inquiry. Please try again.',
    onSent,
    // Marks the space that has gone, so that the next try leaves it out.
    onRefused: (name) => name === 'listingIds' && void syncSavedList(),
  });
  return (
    <form {...form.formProps} className="relative grid gap-3.5">
      <SenderFields form={form} />
      <div className="grid grid-cols-2 gap-3">
        <SelectField label="Move timing" options={MOVE_TIMINGS} {...form.field('moveTiming')} />
        <SelectField label="Intended use" options={INTENDED_USES} {...form.field('intendedUse')} />
      </div>
      <TextArea
        label="Notes"
        isOptional
        placeholder="Questions, or times that suit you for a tour"
        {...form.field('notes')}
      />
      <ConsentAndSend form={form} about="these listings" label="Submit Inquiry" />
    </form>
  );
}
