/** 'sent' means that the mail server took it. */
export type Delivery = {
  name: string;
  state: 'sent' | 'waiting' | 'retrying' | 'failed';
  problem: string | null;
  at: string | null;
};

/** Besides the decision. */
export const APPLICANT_MAILS: Record<string, string> = {
  'application-receipt': 'The receipt',
  'application-unpaid': 'The link to pay',
  'application-payment-failed': 'Word of the failed payment',
  'application-refunded': 'Word of the refund',
  'application-refund-delayed': 'Word of the failed refund',
};
