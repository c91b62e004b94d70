import { processingOf } from '#lib/domain/ledger/checkout';
import { billOf, statementOf, type Statement } from '#lib/domain/ledger/statement';
import type { Application } from './application';
import { isFree, priceOf } from './fees';

type State =
  'approved' | 'declined' | 'paid' | 'processing' | 'failed' | 'unpaid' | 'waived' | 'lapsed' | 'nothing-due';

/** Where an application and its money stand. */
export type Standing = { state: State; statement: Statement };

type Conditions = { takesPayment: boolean; hasLapsed: boolean };

function stateOf(application: Application, { takesPayment, hasLapsed }: Conditions): State {
  const { status, ledger, checkouts } = application;
  if (status === 'approved' || status === 'declined') return status;
  if (ledger.length > 0) return 'paid';
  if (processingOf(application)) return 'processing';
  if (status !== 'awaiting_payment') return 'nothing-due';
  if (hasLapsed) return 'lapsed';
  if (!takesPayment || isFree(priceOf(application))) return 'waived';
  return checkouts.at(-1)?.state === 'failed' ? 'failed' : 'unpaid';
}

export const isDue = (state: string) => state === 'unpaid' || state === 'failed';

export function standingOf(application: Application, conditions: Conditions): Standing {
  const state = stateOf(application, conditions);
  const clearing = application.ledger.length === 0 && processingOf(application);
  if (clearing) return { state, statement: billOf(clearing, 'Total clearing') };
  if (isDue(state)) return { state, statement: billOf(priceOf(application), 'Total to pay') };
  return { state, statement: statementOf(application.ledger) };
}
