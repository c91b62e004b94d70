import { z } from 'zod';
import { inquiryNotice, inquiryReceipt, leadAnswer, leadForward } from '#lib/domain/inquiries/mails';
import { withFacts } from '#lib/domain/mail/composer';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { rowSchemas } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { leadLinkPath } from '#lib/server/conversations/tenant-links';
import { inquiryRowSchema, toInquiry } from './inquiry-row';

// Mail that waited through an upgrade holds a row that lacks the later columns.
const aboutInquiry = z.object({
  inquiry: inquiryRowSchema
    .pick({
      id: true,
      kind: true,
      name: true,
      email: true,
      phone: true,
      move_timing: true,
      intended_use: true,
      notes: true,
      brand: true,
      listings: true,
      created_at: true,
    })
    .extend({
      tour_times: z.array(z.string()).default([]),
      company: z.string().nullable().default(null),
      landing_page: z.string().nullable().default(null),
      referrer: z.string().nullable().default(null),
    })
    .transform(toInquiry),
});
const aboutEntry = aboutInquiry.extend({
  entry: rowSchemas.lead_entries().pick({ subject: true, body: true }).extend({ recipient: z.string() }),
});

export const LEAD_MAILS = {
  'inquiry-notice': withFacts(aboutInquiry, ({ inquiry }, ...site) => inquiryNotice(inquiry, ...site)),
  'inquiry-receipt': withFacts(aboutInquiry, async ({ inquiry }, ...site) => {
    const [lead] = await resultOf(serviceClient().from('tenant_leads').select('verdict').eq('inquiry_id', inquiry.id));
    if (lead?.verdict === 'disowned') return null;
    const isConfirmed = lead?.verdict === 'tenant';
    return inquiryReceipt(inquiry, { link: await leadLinkPath(inquiry.id), isConfirmed }, ...site);
  }),
  'lead-answer': withFacts(aboutEntry, async ({ inquiry, entry }, ...site) =>
    leadAnswer(inquiry, entry, await leadLinkPath(inquiry.id), ...site),
  ),
  'lead-forward': withFacts(aboutEntry, ({ inquiry, entry }, ...site) => leadForward(inquiry, entry, ...site)),
};
