import { money } from '#lib/domain/ledger/money';

/** In cents, as Stripe counts. */
export const APPLICATION_FEE = 100_00;
export const REFUNDABLE_DEPOSIT = 500_00;

export const priceOf = ({ refundableDeposit }: { refundableDeposit?: string }) => ({
  fee: APPLICATION_FEE,
  deposit: refundableDeposit === 'yes' ? REFUNDABLE_DEPOSIT : 0,
});

/** An accepted offer opens the application on a site that may never have chosen to charge for one. */
export const showsFees = ({ invitation }: { invitation?: object }, { takesPayment }: { takesPayment: boolean }) =>
  takesPayment || !invitation;

export const FEE_TERMS = `The application fee is ${money(APPLICATION_FEE)}, or ${money(APPLICATION_FEE + REFUNDABLE_DEPOSIT)} with an optional refundable deposit of ${money(REFUNDABLE_DEPOSIT)}.`;

/** Each says what the site does, and no more. */
export const PROMISES = {
  fee: 'The fee is kept if you are declined.',
  deposit: 'The deposit is refunded if you are declined. Otherwise we hold it until you ask us for it.',
  neither: 'Neither payment reserves the space or promises approval.',
  once: 'If you have paid for this space already, you need not apply again. A second payment is refunded.',
};
