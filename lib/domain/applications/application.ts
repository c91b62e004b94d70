import type { AskedListing } from '#lib/domain/inquiries/shapes';
import type { Account } from '#lib/domain/ledger/checkout';
import { titleOf } from '#lib/domain/listings/wording';
import type { Fees } from './fees';
import type { Answers } from './form';
import type { IdentityField } from './shapes';

export const STATUS_LABELS = {
  submitted: 'To decide',
  awaiting_payment: 'Awaiting payment',
  approved: 'Approved',
  declined: 'Declined',
};
export type Status = keyof typeof STATUS_LABELS;

export type Application = Account & {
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
/** All that is left of an erased person's application is what its payment needs. */
export const isErased = ({ answers }: Pick<Application, 'answers'>) => answers.email === '';
export const applicantOf = ({ answers }: Pick<Application, 'answers'>) => `${answers.firstName} ${answers.lastName}`;

/** As the applicant wrote it. */
export const propertyOf = ({ answers }: Pick<Application, 'answers'>) =>
  [answers.buildingAddress, answers.suiteNumber].filter(Boolean).join(', ');

/** In the site's own words, for mail and pages that must repeat nothing typed. */
export const spaceOf = ({ listing }: Pick<Application, 'listing'>) => (listing ? titleOf(listing) : 'a space');
