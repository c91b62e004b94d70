import { z } from 'zod';
import { LINES } from '#lib/domain/ledger/ledger';
import { keysOf } from '#lib/domain/shapes';

/** In cents. `month` is such as 2027-01, and `sums` are oldest first. */
export const ledgerByMonthSchema = z.object({
  sums: z.array(
    z.object({ month: z.string(), line: keysOf(LINES), paid: z.number(), refunded: z.number(), disputed: z.number() }),
  ),
  depositsHeld: z.number(),
  testPayments: z.number(),
});
export type LedgerByMonth = z.infer<typeof ledgerByMonthSchema>;
