import { z } from 'zod';
import type { Application } from '#lib/domain/applications/application';
import { answersSchema, identityFieldSchema } from '#lib/domain/applications/shapes';
import { askedListingSchema } from '#lib/domain/inquiries/shapes';
import type { Account } from '#lib/domain/ledger/checkout';
import { serviceClient, type Client } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { findCheckout, readAccounts } from '#lib/server/ledger/read-accounts';

const toApplication = (row: Row<'applications'>, account: Account): Application => ({
  ...account,
  status: row.status,
  isTest: row.is_test,
  brand: row.brand,
  listing: askedListingSchema.nullable().parse(row.listing),
  answers: answersSchema.parse(row.answers),
  fees: { fee: row.fee_cents, deposit: row.deposit_cents },
  identityFields: z.array(identityFieldSchema).parse(row.identity_fields),
  needsAttention: row.needs_attention,
  hasDisputeDue: row.has_dispute_due,
  version: row.version,
  createdAt: row.created_at,
  decidedAt: row.decided_at,
  decidedBy: row.decided_by,
  purgedAt: row.purged_at,
});

/** For a page of rows at most. */
export async function withPayments(database: Client, rows: Row<'applications'>[]) {
  const accountOf = await readAccounts(
    database,
    'application_id',
    rows.map(({ id }) => id),
  );
  return rows.map((row) => toApplication(row, accountOf(row.id)));
}

export async function readApplication(database: Client, id: string) {
  const [application] = await withPayments(
    database,
    await resultOf(database.from('applications').select().eq('id', id)),
  );
  return application;
}

/** Undefined for a checkout that pays for no application. */
export async function findPayment(by: 'id' | 'session_id', value: string) {
  const checkout = await findCheckout(by, value);
  const application = checkout && (await readApplication(serviceClient(), checkout.accountId));
  return application && { application, checkout };
}
