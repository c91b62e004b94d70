import { ledgerByMonthSchema } from '#lib/domain/income/shapes';
import type { Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

export const readLedgerByMonth = ({ database }: { database: Client }) =>
  resultOf(database.rpc('ledger_by_month'), ledgerByMonthSchema);
