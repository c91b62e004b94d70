import { z } from 'zod';
import { leadEntrySchema, spaceContactSchema } from '#lib/domain/inquiries/shapes';
import type { Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { inquiryRowSchema, toLead } from './inquiry-row';

const leadPageResult = z
  .object({
    lead: inquiryRowSchema,
    entries: z.array(leadEntrySchema),
    contacts: z.array(spaceContactSchema),
    recentRecipients: z.array(z.string()),
  })
  .nullable();

export async function readLead(database: Client, id: string) {
  const rows = await resultOf(database.rpc('lead_page', { lead_id: id }), leadPageResult);
  return rows && { ...rows, lead: toLead(rows.lead) };
}
