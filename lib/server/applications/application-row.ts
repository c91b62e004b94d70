import { z } from 'zod';
import type { Application, Checkout, Refund } from '#lib/domain/applications/application';
import { answersSchema, disputeSchema, identityFieldSchema } from '#lib/domain/applications/shapes';
import { askedListingSchema } from '#lib/domain/inquiries/shapes';
import type { Entry } from '#lib/domain/ledger/ledger';
import type { Client } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { readLedger } from '#lib/server/ledger/read-ledger';

export const toRefund = (row: Row<'application_refunds'>): Refund => ({
  id: row.id,
  stripeId: row.stripe_id,
  reason: row.reason,
  state: row.state,
  amount: row.amount_cents,
  failure: row.failure,
  createdAt: row.created_at,
});

const toCheckout = (row: Row<'application_checkouts'>, refunds: Row<'application_refunds'>[]): Checkout => ({
  id: row.id,
  state: row.state,
  fee: row.fee_cents,
  deposit: row.deposit_cents,
  sessionId: row.session_id,
  paymentIntent: row.payment_intent,
  isDuplicate: row.is_duplicate,
  isOutdated: row.is_outdated,
  createdAt: row.created_at,
  refunds: refunds.filter(({ checkout_id }) => checkout_id === row.id).map(toRefund),
  disputes: z.array(disputeSchema).parse(row.disputes),
});

const toApplication = (row: Row<'applications'>, checkouts: Checkout[], ledger: Entry[]): Application => ({
  id: row.id,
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
  checkouts,
  ledger,
});

/** For a page of rows at most, since their ids go into one address. */
export async function withPayments(database: Client, rows: Row<'applications'>[]) {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const checkouts = await resultOf(
    database.from('application_checkouts').select().in('application_id', ids).order('created_at'),
  );
  const paid = checkouts.filter(({ state }) => state === 'paid').map(({ id }) => id);
  const [refunds, ledger] =
    paid.length > 0
      ? await Promise.all([
          resultOf(database.from('application_refunds').select().in('checkout_id', paid).order('created_at')),
          readLedger(database, ids),
        ])
      : [[], []];
  return rows.map((row) =>
    toApplication(
      row,
      checkouts.filter(({ application_id }) => application_id === row.id).map((one) => toCheckout(one, refunds)),
      ledger.filter(({ accountId }) => accountId === row.id),
    ),
  );
}

export async function readApplication(database: Client, id: string) {
  const [application] = await withPayments(
    database,
    await resultOf(database.from('applications').select().eq('id', id)),
  );
  return application;
}
