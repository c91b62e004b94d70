import { referenceOf, spaceOf, type Application } from './application';
import { hasFailedRefund } from '#lib/domain/ledger/checkout';
import { priceOf } from './fees';
import type { Standing } from './standing';

type Link = { application: Application; token: string; isOwn: boolean };

/** A link passes through Stripe and the browser's history, so of what was typed it shows at most the e-mail address. */
export const outcomeOf = ({ application, token, isOwn }: Link, standing: Standing) => ({
  ...standing,
  token,
  reference: referenceOf(application),
  space: spaceOf(application),
  slug: application.listing?.slug ?? null,
  fees: application.fees,
  hasDeposit: priceOf(application).deposit > 0,
  /** The address, while this link may correct it. */
  email: isOwn && !application.decidedAt ? application.answers.email : undefined,
  hasFailedRefund: application.checkouts.some((checkout) => hasFailedRefund(application, checkout)),
});

/** 'unconfirmed': Stripe could not be asked. 'unrecorded': it says paid, and that could not be stored. */
export type PaymentOutcome = Omit<ReturnType<typeof outcomeOf>, 'state'> & {
  state: Standing['state'] | 'unconfirmed' | 'unrecorded';
};

export const OUTCOME_WORDS = {
  approved: { title: 'Your application is approved', text: 'We will be in touch about the lease.' },
  declined: { title: 'Your application was not accepted', text: 'We are sorry. Thank you for applying.' },
  paid: {
    title: 'Payment received',
    text: 'Your application is submitted. The decision will show on this page, and go to your e-mail address.',
  },
  processing: {
    title: 'Your payment is processing',
    text: 'A bank payment can take a few days. Your application is saved, and we will write when the payment clears. Please do not pay again.',
  },
  failed: {
    title: 'Your payment did not go through',
    text: 'Your application is saved, so you can pay another way with nothing to type again.',
  },
  unpaid: {
    title: 'Payment not completed',
    text: 'You have not been charged. Your application is saved, and is submitted once you pay, with nothing to type again.',
  },
  waived: {
    title: 'No payment is needed now',
    text: 'Your application is saved, and you can submit it without paying.',
  },
  lapsed: {
    title: 'This application can no longer be finished',
    text: 'Its space is no longer on the market, its deal is off, or it has expired. We have had no payment for it.',
  },
  'nothing-due': {
    title: 'We have your application',
    text: 'We have had no payment for it, and there is nothing to pay here. The decision will show on this page.',
  },
  unconfirmed: {
    title: 'We could not check your payment just now',
    text: 'Your application is saved. If you paid, we will confirm it by e-mail, so please do not apply again.',
  },
  unrecorded: {
    title: 'Application Submission Warning',
    text: 'Payment processed but application submission may have failed. Please contact us to verify.',
  },
  unknown: {
    title: 'We have no payment to show',
    text: 'This link does not name a payment that we know of. If you applied for a space, please use the link in our latest e-mail, or ask us.',
  },
  unavailable: {
    title: 'We could not look that up just now',
    text: 'Please reload this page in a moment. If you paid, we will confirm it by e-mail, so please do not apply again.',
  },
};
