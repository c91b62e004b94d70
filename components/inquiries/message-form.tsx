'use client';

import { Form } from '#components/forms/form';
import { TextArea } from '#components/ui/field';
import { leadForm } from '#lib/browser/lead-form';
import { advertiserSchema, contactSchema } from '#lib/domain/inquiries/form';
import { ConsentAndSend, SenderFields } from './sender-fields';

const KINDS = {
  contact: { url: '/api/contact', schema: contactSchema, question: 'How can we help?' },
  advertiser: {
    url: '/api/advertiser-messages',
    schema: advertiserSchema,
    question: 'What would you like to advertise?',
  },
};

type Props = {
  kind: keyof typeof KINDS;
  /** What the message starts as. It then has a draft of its own. */
  notes?: string;
  onSent?(): void;
};

/** A message to the leasing desk that is about no listing. */
export function MessageForm({ kind, notes, onSent }: Props) {
  const { question, ...destination } = KINDS[kind];
  const form = leadForm({
    ...destination,
    about: notes,
    success: "Message sent! We'll be in touch soon.",
    failure: 'Failed to send your message. Please try again.',
  });
  return (
    <Form {...form} onDone={onSent} className="grid content-start gap-3.5">
      <SenderFields asksCompany={kind === 'advertiser'} />
      <TextArea label={question} name="notes" defaultValue={notes} />
      <ConsentAndSend label="Send Message" />
    </Form>
  );
}
