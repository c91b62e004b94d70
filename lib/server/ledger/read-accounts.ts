import { z } from 'zod';
import type { Account, Checkout, Refund } from '#lib/domain/ledger/checkout';
import { disputeSchema } from '#lib/domain/ledger/shapes';
import { serviceClient, type Client } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { readLedger } from './read-ledger';

export const toRefund = (row: Row<'refunds'>): Refund => ({
  id: row.id,
  stripeId: row.stripe_id,
  reason: row.reason,
  state: row.state,
  amount: row.amount_cents,
  failure: row.failure,
  createdAt: row.created_at,
});

const toCheckout = (row: Row<'checkouts'>, refunds: Row<'refunds'>[]): Checkout => ({
  id: row.id,
  accountId: row.application_id ?? row.promotion_id ?? '',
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

const paidAmong = (rows: Row<'checkouts'>[]) => rows.filter(({ state }) => state === 'paid').map(({ id }) => id);

async function withRefunds(database: Client, rows: Row<'checkouts'>[]) {
  const paid = paidAmong(rows);
  const query = database.from('refunds').select().in('checkout_id', paid).order('created_at');
  const refunds = paid.length > 0 ? await resultOf(query) : [];
  return rows.map((row) => toCheckout(row, refunds));
}

/** For a page of ids at most, since they go into one address. It gives a way to look each one up. */
export async function readAccounts(database: Client, by: 'application_id' | 'promotion_id', ids: string[]) {
  const rows =
    ids.length > 0 ? await resultOf(database.from('checkouts').select().in(by, ids).order('created_at')) : [];
  const [checkouts, ledger] = await Promise.all([
    withRefunds(database, rows),
    paidAmong(rows).length > 0 ? readLedger(database, ids) : [],
  ]);
  return (id: string): Account => ({
    id,
    checkouts: checkouts.filter(({ accountId }) => accountId === id),
    ledger: ledger.filter(({ accountId }) => accountId === id),
  });
}

/** Undefined for a checkout that this site did not make. */
export async function findCheckout(by: 'id' | 'session_id' | 'payment_intent', value: string) {
  const database = serviceClient();
  const [checkout] = await withRefunds(database, await resultOf(database.from('checkouts').select().eq(by, value)));
  return checkout;
}
