import { inquiryNotice, inquiryReceipt, leadAnswer, leadForward } from '#lib/domain/inquiries/mails';
import type { Composer } from '#lib/domain/mail/composer';
import type { Row } from '#lib/gateways/supabase/database-types';
import { toInquiry } from './inquiry-row';

type Facts = { inquiry: Row<'inquiries'>; entry: Row<'lead_entries'> & { recipient: string } };

export const LEAD_MAILS: Record<string, Composer<Facts>> = {
  'inquiry-notice': ({ inquiry }, ...site) => inquiryNotice(toInquiry(inquiry), ...site),
  'inquiry-receipt': ({ inquiry }, ...site) => inquiryReceipt(toInquiry(inquiry), ...site),
  'lead-answer': ({ inquiry, entry }, ...site) => leadAnswer(toInquiry(inquiry), entry, ...site),
  'lead-forward': ({ inquiry, entry }, ...site) => leadForward(toInquiry(inquiry), entry, ...site),
};
