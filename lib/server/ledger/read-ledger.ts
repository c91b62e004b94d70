import type { Entry } from '#lib/domain/ledger/ledger';
import { allPages } from '#lib/gateways/supabase/all-pages';
import type { Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

/** For a page of accounts at most, since their ids go into one address. */
export async function readLedger(database: Client, accountIds: string[]) {
  const query = () =>
    database.from('ledger_entries').select().in('account_id', accountIds).order('posted_at').order('id');
  const entries: (Entry & { accountId: string })[] = [];
  for await (const rows of allPages((from, to) => resultOf(query().range(from, to))))
    for (const { account_id, payment_id, line, kind, source, cents } of rows)
      entries.push({ accountId: account_id, paymentId: payment_id, line, kind, source, cents });
  return entries;
}
