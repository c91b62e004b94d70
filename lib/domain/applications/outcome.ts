import { isProcessing, paymentOf, referenceOf, spaceOf, sumOfRefunds, type Application } from './application';
import { APPLICATION_FEE, depositOf } from './fees';

export type PaymentOutcome = {
  /** 'unconfirmed': Stripe could not be asked. 'unrecorded': it says paid, and that could not be stored. */
  state:
    'paid' | 'processing' | 'failed' | 'unpaid' | 'waived' | 'lapsed' | 'nothing-due' | 'unconfirmed' | 'unrecorded';
  reference: string;
  space: string;
  slug: string | null;
  fee: number;
  deposit: number;
  refunded: number;
};

type Standing = { takesPayment: boolean; hasLapsed: boolean };

function stateOf(application: Application, { takesPayment, hasLapsed }: Standing): PaymentOutcome['state'] {
  if (paymentOf(application)) return 'paid';
  if (isProcessing(application)) return 'processing';
  if (application.status !== 'awaiting_payment') return 'nothing-due';
  if (hasLapsed) return 'lapsed';
  if (!takesPayment) return 'waived';
  return application.checkouts.at(-1)?.state === 'failed' ? 'failed' : 'unpaid';
}

/** Its link passes through Stripe and the browser's history, so it holds nothing that the applicant typed. */
export function outcomeOf(application: Application, standing: Standing): PaymentOutcome {
  const payment = paymentOf(application);
  return {
    state: stateOf(application, standing),
    reference: referenceOf(application),
    space: spaceOf(application),
    slug: application.listing?.slug ?? null,
    fee: payment?.fee ?? APPLICATION_FEE,
    deposit: payment?.deposit ?? depositOf(application.answers.refundableDeposit ?? 'no'),
    refunded: payment ? sumOfRefunds(payment, 'succeeded') : 0,
  };
}

export const OUTCOME_WORDS = {
  paid: {
    title: 'Payment received',
    text: 'Your application is submitted. Its receipt, and later the decision, go to your e-mail address.',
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
    text: 'We have stopped taking payments online. Your application is saved, and you can submit it without one.',
  },
  lapsed: {
    title: 'This application can no longer be finished',
    text: 'Its space is no longer on the market, it has expired, or a later application has taken its place. We have had no payment for it.',
  },
  'nothing-due': {
    title: 'We have your application',
    text: 'We have had no payment for it, and there is nothing to pay here.',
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
    text: 'This link does not name a payment that we know of. If you applied for a space, please use the link in our e-mail, or ask us.',
  },
  unavailable: {
    title: 'We could not look that up just now',
    text: 'Please reload this page in a moment. If you paid, we will confirm it by e-mail, so please do not apply again.',
  },
};
