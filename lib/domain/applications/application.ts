import type { AskedListing } from '#lib/domain/inquiries/shapes';
import { sumOf, type Entry } from '#lib/domain/ledger/ledger';
import { titleOf } from '#lib/domain/listings/wording';
import type { Fees } from './fees';
import type { Answers } from './form';
import type { Dispute, IdentityField } from './shapes';

export const STATUS_LABELS = {
  submitted: 'To decide',
  awaiting_payment: 'Awaiting payment',
  approved: 'Approved',
  declined: 'Declined',
};
export type Status = keyof typeof STATUS_LABELS;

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
  /** 'stripe' was made in its dashboard, and 'outside' was paid back without Stripe. */
  reason: 'fee' | 'deposit' | 'duplicate' | 'stripe' | 'outside';
  state: keyof typeof REFUND_LABELS;
  amount: number;
  failure: string | null;
  createdAt: string;
};

/** One try at paying. Amounts are cents. */
export type Checkout = {
  id: string;
  state: CheckoutState;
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

export type Application = {
  id: string;
  status: Status;
  isTest: boolean;
  brand: string;
  listing: AskedListing | null;
  answers: Answers;
  /** As they were when it was sent. */
  fees: Fees;
  identityFields: IdentityField[];
  needsAttention: boolean;
  hasDisputeDue: boolean;
  version: number;
  createdAt: string;
  decidedAt: string | null;
  decidedBy: string | null;
  purgedAt: string | null;
  /** Oldest first. */
  checkouts: Checkout[];
  ledger: Entry[];
};

/** An application from an accepted offer starts filled in, and goes to the tenant's own `url`. */
export type Invitation = { offerId: string; answers: Answers; terms: Terms; url: string };

/** What the dialog needs of the listing that it opens from. */
export type AppliedFor = Pick<AskedListing, 'id' | 'address' | 'unit' | 'floor' | 'rent' | 'isSample'> & {
  /** `refresh` reads the tenant's page again, and with it the terms. */
  invitation?: Invitation & { refresh(): void };
};

/** What a visitor's browser is told before the first step. */
export type Terms = {
  canApply: boolean;
  takesPayment: boolean;
  fees: Fees;
  asksCriminalHistory: boolean;
  retentionDays: number;
  /** For signed-in admins alone. */
  admin: { isOpenToVisitors: boolean; hasKeys: boolean } | null;
};

/** `token` lets its holder pay, and is given only while payment is due. */
export type Submission = { id: string; status: Status; totalAmount: number; token: string | null };

/** `url` is null when there is nothing to pay, or a payment is already under way. The amount is in dollars. */
export type CheckoutStart = { sessionId: string | null; url: string | null; totalAmount: number };

export const CHECKOUT_FAILED = 'Failed to create payment session';
export const failureText = (message: string) =>
  `Error: ${message.replace(/\.$/, '')}. Please try again or contact us directly.`;

export const PAYMENT_SUCCESS_PATH = '/payment-success';
export const PAYMENT_CANCELED_PATH = '/payment-canceled';
export const adminPath = ({ id }: { id: string }) => `/admin/applications/${id}`;

export const referenceOf = ({ id }: { id: string }) => id.slice(0, 8).toUpperCase();
export const applicantOf = ({ answers }: Pick<Application, 'answers'>) => `${answers.firstName} ${answers.lastName}`;

/** As the applicant wrote it. */
export const propertyOf = ({ answers }: Pick<Application, 'answers'>) =>
  [answers.buildingAddress, answers.suiteNumber].filter(Boolean).join(', ');

/** In the site's own words, for mail and pages that must repeat nothing typed. */
export const spaceOf = ({ listing }: Pick<Application, 'listing'>) => (listing ? titleOf(listing) : 'a space');

export const entriesOf = ({ ledger }: Pick<Application, 'ledger'>, checkoutId: string) =>
  ledger.filter(({ paymentId }) => paymentId === checkoutId);

/** A refund of it failed, and money is still owed back. */
export const hasFailedRefund = (application: Pick<Application, 'ledger'>, { id, refunds }: Checkout) =>
  refunds.some(({ state }) => state === 'failed') && sumOf(entriesOf(application, id), { kind: 'owed_back' }) > 0;

/** The one that may yet bring money. */
export const liveCheckoutOf = ({ checkouts }: Pick<Application, 'checkouts'>) =>
  checkouts.find(({ state }) => state === 'open' || state === 'processing');

/** The one whose bank debit is clearing. */
export const processingOf = ({ checkouts }: Pick<Application, 'checkouts'>) =>
  checkouts.find(({ state }) => state === 'processing');
