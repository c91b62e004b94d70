import { leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import { notABrokerage, SUPPORT_HOURS } from '#lib/domain/site/site';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import {
  adminPath,
  applicantOf,
  isProcessing,
  paymentOf,
  referenceOf,
  spaceOf,
  totalOf,
  type Application,
  type Checkout,
} from './application';
import { disputeLabel, disputeText } from './disputes';
import { money } from './fees';

/** `subjectId` is the checkout, refund, dispute or version that the mail is about. */
type Context = {
  application: Application;
  subjectId: string | null;
  settings: SiteSettings;
  siteUrl: string;
  /** Null when the applicant should not be asked to pay. */
  paymentUrl: string | null;
};

const marked = ({ application }: Context, subject: string) => `${application.isTest ? '[Test] ' : ''}${subject}`;

/** It repeats nothing that was typed, since anyone can enter another person's address. */
function toApplicant(context: Context, subject: string, ...paragraphs: string[]): Mail {
  const { application, settings } = context;
  const desk = leasingDesk(application.brand, settings);
  return {
    from: desk,
    to: { name: '', address: application.answers.email ?? '' },
    replyTo: desk,
    subject: marked(context, subject),
    text: [
      ...paragraphs,
      `Your reference is ${referenceOf(application)}. With any question, reply to this mail or call ${settings.contact_phone} (${SUPPORT_HOURS}). Please do not send identity numbers by mail.`,
      notABrokerage(desk.name),
    ].join('\n\n'),
  };
}

/** The answers themselves stay behind the admin sign-in. */
function toOperator(context: Context, subject: string, ...paragraphs: string[]): Mail {
  const { application, settings, siteUrl } = context;
  const desk = leasingDesk(application.brand, settings);
  return {
    from: desk,
    to: desk,
    replyTo: { name: applicantOf(application), address: application.answers.email ?? '' },
    subject: marked(context, subject),
    text: [...paragraphs, `Application ${referenceOf(application)}: ${siteUrl}${adminPath(application)}`].join('\n\n'),
  };
}

const checkoutOf = ({ application, subjectId }: Context) => application.checkouts.find(({ id }) => id === subjectId);

const refundOf = ({ application, subjectId }: Context) =>
  application.checkouts.flatMap(({ refunds }) => refunds).find(({ id }) => id === subjectId);

const itemized = (payment: Checkout | undefined) =>
  payment
    ? [
        `Application fee: ${money(payment.fee)}`,
        ...(payment.deposit > 0 ? [`Refundable deposit: ${money(payment.deposit)}`] : []),
        `Total paid: ${money(totalOf(payment))}`,
      ].join('\n')
    : 'We have had no payment for it.';

const isUnpaid = (application: Application) => application.status === 'awaiting_payment' && !isProcessing(application);

/** Each is written when it is sent, and is null if it would no longer be true. */
export const MAILS: Record<string, (context: Context) => Mail | null> = {
  'application-notice': (context) =>
    toOperator(
      context,
      `Application from ${applicantOf(context.application)} for ${spaceOf(context.application)}`,
      `${applicantOf(context.application)} has applied for ${spaceOf(context.application)}.`,
      itemized(checkoutOf(context)),
    ),

  'application-receipt': (context) =>
    toApplicant(
      context,
      `We received your application for ${spaceOf(context.application)}`,
      `Thank you for applying for ${spaceOf(context.application)}.${context.application.decidedAt ? '' : ' We will write again when there is a decision.'}`,
      itemized(checkoutOf(context)),
    ),

  'application-unpaid': (context) =>
    isUnpaid(context.application) && context.paymentUrl
      ? toApplicant(
          context,
          `Finish your application for ${spaceOf(context.application)}`,
          'Your application is saved, but we have had no payment for it, so it has not been submitted.',
          `To finish it, with nothing to type again: ${context.paymentUrl}`,
        )
      : null,

  'application-payment-failed': (context) =>
    isUnpaid(context.application)
      ? toApplicant(
          context,
          'The payment for your application did not go through',
          `Your application for ${spaceOf(context.application)} is saved, but its payment failed.`,
          context.paymentUrl
            ? `To pay another way, with nothing to type again: ${context.paymentUrl}`
            : 'There is no need to pay for this one: it has lapsed, or a later application has taken its place.',
        )
      : null,

  'application-decision'(context) {
    const { application, subjectId } = context;
    if (String(application.version) !== subjectId) return null;
    const space = spaceOf(application);
    if (application.status === 'approved')
      return toApplicant(
        context,
        `Your application for ${space} is approved`,
        `Good news: your application for ${space} is approved. We will be in touch about the lease.`,
      );
    return toApplicant(
      context,
      `About your application for ${space}`,
      `We are sorry: your application for ${space} was not accepted.`,
      ...(paymentOf(application)?.deposit ? ['The refund of your deposit is confirmed in a mail of its own.'] : []),
    );
  },

  'application-refunded'(context) {
    const refund = refundOf(context);
    if (refund?.state !== 'succeeded') return null;
    return toApplicant(
      context,
      `We have refunded ${money(refund.amount)}`,
      `${money(refund.amount)} is on its way back to the card or account that paid for your application for ${spaceOf(context.application)}. A bank can take 5 to 10 business days to show it.`,
      ...(refund.reason === 'duplicate' ? ['The application was paid for twice, and this is the second payment.'] : []),
    );
  },

  'application-refund-failed'(context) {
    const refund = refundOf(context);
    if (refund?.state !== 'failed') return null;
    return toOperator(
      context,
      `A refund of ${money(refund.amount)} failed`,
      `${applicantOf(context.application)} has not had this money back. The reason given: ${refund.failure}`,
    );
  },

  'application-disputed'(context) {
    const dispute = context.application.checkouts
      .flatMap(({ disputes }) => disputes)
      .find(({ id, status }) => `${id}:${status}` === context.subjectId);
    if (!dispute) return null;
    return toOperator(
      context,
      `${disputeLabel(dispute)}: ${money(dispute.amount)}`,
      `The payment from ${applicantOf(context.application)} was disputed with their bank. ${disputeText(dispute)}`,
    );
  },

  'application-paid-twice': (context) =>
    toOperator(
      context,
      'An application was paid for twice',
      `Stripe reports a second payment from ${applicantOf(context.application)}. The site is refunding it in full.`,
    ),
};
