import { z } from 'zod';
import type { Inquiry } from '#lib/domain/inquiries/inquiry';
import type { Lead } from '#lib/domain/inquiries/lead';
import { askedListingSchema } from '#lib/domain/inquiries/shapes';
import { rowSchemas, type Row } from '#lib/gateways/supabase/database-types';

export const inquiryRowSchema = rowSchemas.inquiries();
const askedListingsSchema = z.array(askedListingSchema);

type Unshown = 'status' | 'version' | 'search_text' | 'idempotency_key' | 'request_hash' | 'consented_at';

export const toInquiry = (row: Omit<Row<'inquiries'>, Unshown>): Inquiry => ({
  id: row.id,
  kind: row.kind,
  name: row.name,
  email: row.email,
  phone: row.phone,
  company: row.company,
  tourTimes: row.tour_times,
  moveTiming: row.move_timing,
  intendedUse: row.intended_use,
  notes: row.notes,
  brand: row.brand,
  listings: askedListingsSchema.parse(row.listings),
  landingPage: row.landing_page,
  referrer: row.referrer,
  createdAt: row.created_at,
});

export const toLead = (row: Row<'inquiries'>): Lead => ({
  ...toInquiry(row),
  status: row.status,
  version: row.version,
});
