import { money } from '#lib/domain/ledger/money';
import type { SiteSettings } from '#lib/domain/site/site-settings';

/** In cents, as Stripe counts. Either may be zero. */
export type Fees = { fee: number; deposit: number };
export const NO_FEES: Fees = { fee: 0, deposit: 0 };

export const feesOf = (settings: Pick<SiteSettings, 'application_fee' | 'application_deposit'>): Fees => ({
  fee: settings.application_fee * 100,
  deposit: settings.application_deposit * 100,
});

export const isFree = ({ fee, deposit }: Fees) => fee + deposit === 0;

/** What is to be paid, since the deposit is the applicant's choice. */
export const priceOf = ({ fees, answers }: { fees: Fees; answers: { refundableDeposit?: string } }): Fees => ({
  fee: fees.fee,
  deposit: answers.refundableDeposit === 'yes' ? fees.deposit : 0,
});

type Charging = { takesPayment: boolean; fees: Fees };

export const chargedFees = ({ takesPayment, fees }: Charging) => (takesPayment ? fees : NO_FEES);

/** An accepted offer opens the application on a site that may never have chosen to charge for one. */
export const showsFees = ({ invitation }: { invitation?: object }, { takesPayment, fees }: Charging) =>
  !isFree(fees) && (takesPayment || !invitation);

export function feeTerms({ fee, deposit }: Fees) {
  const optional = `an optional refundable deposit of ${money(deposit)}`;
  if (fee === 0) return `There is no application fee${deposit ? `, only ${optional}` : ' or deposit'}.`;
  return `The application fee is ${money(fee)}${deposit ? `, or ${money(fee + deposit)} with ${optional}` : ''}.`;
}

/** Each says what the site does, and no more. */
export const PROMISES = {
  fee: 'The fee is kept if you are declined.',
  deposit: 'The deposit is refunded if you are declined. Otherwise we hold it until you ask us for it.',
  noClaim: 'Paying does not reserve the space or promise approval.',
  once: 'If you have paid for this space already, you need not apply again. A second payment is refunded.',
};

/** Those that bear on these amounts. */
export const promisesOf = (fees: Fees) => [
  ...(fees.fee > 0 ? [`The fee is for reviewing the application. ${PROMISES.fee}`] : []),
  ...(fees.deposit > 0 ? [PROMISES.deposit] : []),
  ...(isFree(fees) ? [] : [PROMISES.noClaim, PROMISES.once]),
];
