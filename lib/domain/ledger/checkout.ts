import { sumOf, type Entry, type Line } from './ledger';
import type { Dispute } from './shapes';

export const CHECKOUT_LABELS = {
  opening: 'Not opened',
  abandoned: 'Not opened',
  open: 'Open, unpaid',
  processing: 'Processing',
  expired: 'Expired unpaid',
  failed: 'Failed',
  paid: 'Paid',
};
export type CheckoutState = keyof typeof CHECKOUT_LABELS;

export const REFUND_LABELS = {
  requested: 'Refund not yet confirmed by Stripe',
  pending: 'Refund pending',
  succeeded: 'Refunded',
  failed: 'Refund failed',
};

export type Refund = {
  id: string;
  stripeId: string | null;
  /** As the table `refunds` describes them. */
  reason: Line | 'duplicate' | 'unused' | 'stripe' | 'outside';
  state: keyof typeof REFUND_LABELS;
  amount: number;
  failure: string | null;
  createdAt: string;
};

/** One try at paying. Amounts are cents. */
export type Checkout = {
  id: string;
  /** The application or promotion that it pays for. */
  accountId: string;
  state: CheckoutState;
  /** An application's fee, or a promotion's price. */
  fee: number;
  deposit: number;
  sessionId: string | null;
  paymentIntent: string | null;
  /** Paid when the application already was. It is refunded in full. */
  isDuplicate: boolean;
  /** The amount or the e-mail address has changed since it opened. */
  isOutdated: boolean;
  createdAt: string;
  refunds: Refund[];
  disputes: Dispute[];
};

/** Something that is paid for, with its checkouts, oldest first. */
export type Account = { id: string; checkouts: Checkout[]; ledger: Entry[] };

export const entriesOf = ({ ledger }: Pick<Account, 'ledger'>, checkoutId: string) =>
  ledger.filter(({ paymentId }) => paymentId === checkoutId);

/** A refund of it failed, and money is still owed back. */
export const hasFailedRefund = (account: Pick<Account, 'ledger'>, { id, refunds }: Checkout) =>
  refunds.some(({ state }) => state === 'failed') && sumOf(entriesOf(account, id), { kind: 'owed_back' }) > 0;

/** The one that may yet bring money. */
export const liveCheckoutOf = ({ checkouts }: Pick<Account, 'checkouts'>) =>
  checkouts.find(({ state }) => state === 'open' || state === 'processing');

/** The one whose bank debit is clearing. */
export const processingOf = ({ checkouts }: Pick<Account, 'checkouts'>) =>
  checkouts.find(({ state }) => state === 'processing');
