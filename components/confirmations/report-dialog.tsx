'use client';

import { Form } from '#components/forms/form';
import { Honeypot } from '#components/forms/honeypot';
import { SubmitButton } from '#components/forms/submit-button';
import { TextArea } from '#components/ui/field';
import { Panel } from '#components/ui/panel';
import { leadForm } from '#lib/browser/lead-form';
import { closeOverlay } from '#lib/browser/overlays';
import { reportSchema } from '#lib/domain/confirmations/report';
import type { SavedListing } from '#lib/domain/listings/saved-listing';

export default function ReportDialog({ listing }: { listing: SavedListing }) {
  const form = leadForm({
    url: '/api/listing-reports',
    about: listing.id,
    schema: reportSchema,
    extra: () => ({ listingId: listing.id }),
    success: "Thank you. We'll check this listing.",
    failure: 'Failed to send your report. Please try again.',
  });
  return (
    <Panel title="Is This Space Gone?" description={listing.title} placement="notice" onClose={closeOverlay}>
      <Form {...form} onDone={closeOverlay} className="grid gap-3.5 p-5">
        <TextArea label="How do you know?" isOptional placeholder="I called, and they said it was leased" name="note" />
        <Honeypot name="website" />
        <SubmitButton pending="Sending...">Send Report</SubmitButton>
        <p className="text-center text-xs text-muted">A person checks each report before the listing changes.</p>
      </Form>
    </Panel>
  );
}
