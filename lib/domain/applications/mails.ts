import { supportHours } from '#lib/domain/brand/look';
import { money } from '#lib/domain/ledger/money';
import { statementText } from '#lib/domain/ledger/statement';
import { leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import { standingOf } from '#lib/domain/site/claims';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { adminPath, applicantOf, referenceOf, spaceOf, type Application } from './application';
import { hasFailedRefund } from '#lib/domain/ledger/checkout';
import { disputeLabel, disputeText } from '#lib/domain/ledger/disputes';
import { isDue, type Standing } from './standing';

type Context = Standing & {
  application: Application;
  /** The checkout, refund, dispute or version that the mail is about. */
  subjectId: string | null;
  settings: SiteSettings;
  siteUrl: string;
  /** The applicant's link. */
  url: string;
  /** The paid application, from the same address, that this unpaid one repeats. */
  repeated: { reference: string; url: string } | null;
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
      `Your reference is ${referenceOf(application)}. With any question, reply to this mail or call ${settings.contact_phone} (${supportHours(desk.brand, settings)}). Please do not send identity numbers by mail.`,
      standingOf(desk.name, settings),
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

function refundOf({ application, subjectId }: Context) {
  for (const checkout of application.checkouts) {
    const refund = checkout.refunds.find(({ id }) => id === subjectId);
    if (refund) return { ...refund, isOwed: refund.state === 'failed' && hasFailedRefund(application, checkout) };
  }
}

const itemized = ({ statement }: Context) => statementText(statement) || 'We have had no payment for it.';

const followLink = ({ url }: Context) => `See where it stands at any time: ${url}`;

const paidAlready = ({ application, repeated, url }: Context) =>
  repeated && [
    `You have already applied for ${spaceOf(application)}, and paid. That application, ${repeated.reference}, stands, so there is no need to pay again: ${repeated.url}`,
    `Another was started with this address. If that was not you, ignore this mail. To have us read its answers too, finish it here, and what you pay twice is refunded: ${url}`,
  ];

/** Each is written when it is sent, and is null if it would no longer be true. */
export const MAILS: Record<string, (context: Context) => Mail | null> = {
  'application-notice': (context) =>
    toOperator(
      context,
      `Application from ${applicantOf(context.application)} for ${spaceOf(context.application)}`,
      `${applicantOf(context.application)} has applied for ${spaceOf(context.application)}.`,
      itemized(context),
    ),

  'application-receipt': (context) =>
    toApplicant(
      context,
      `We received your application for ${spaceOf(context.application)}`,
      `Thank you for applying for ${spaceOf(context.application)}.${context.application.decidedAt ? '' : ' We will write again when there is a decision.'}`,
      itemized(context),
      followLink(context),
    ),

  'application-unpaid'(context) {
    const space = spaceOf(context.application);
    if (!isDue(context.state) && context.state !== 'waived') return null;
    const repeat = paidAlready(context);
    if (repeat) return toApplicant(context, `You have already applied for ${space}`, ...repeat);
    return toApplicant(
      context,
      `Finish your application for ${space}`,
      'Your application is saved, but we have had no payment for it, so it has not been submitted.',
      isDue(context.state) ? itemized(context) : 'No payment is needed now.',
      `To finish it, with nothing to type again: ${context.url}`,
    );
  },

  'application-payment-failed'(context) {
    const { application, state, url } = context;
    if (application.status !== 'awaiting_payment' || state === 'processing') return null;
    return toApplicant(
      context,
      'The payment for your application did not go through',
      `Your application for ${spaceOf(application)} is saved, but its payment failed.`,
      ...(state === 'lapsed'
        ? ['There is no need to pay for it: it has lapsed.']
        : (paidAlready(context) ?? [`To finish it, with nothing to type again: ${url}`])),
    );
  },

  'application-decision'(context) {
    const { application, subjectId } = context;
    if (String(application.version) !== subjectId) return null;
    const space = spaceOf(application);
    const [subject, news] =
      application.status === 'approved'
        ? [
            `Your application for ${space} is approved`,
            `Good news: your application for ${space} is approved. We will be in touch about the lease.`,
          ]
        : [`About your application for ${space}`, `We are sorry: your application for ${space} was not accepted.`];
    return toApplicant(context, subject, news, itemized(context), followLink(context));
  },

  'application-refunded'(context) {
    const refund = refundOf(context);
    if (refund?.state !== 'succeeded') return null;
    const [amount, space] = [money(refund.amount), spaceOf(context.application)];
    return toApplicant(
      context,
      `We have refunded ${amount}`,
      refund.reason === 'outside'
        ? `We have paid you back ${amount} for your application for ${space}, by another way than the one you paid with.`
        : `${amount} is on its way back to the card or account that paid for your application for ${space}. A bank can take 5 to 10 business days to show it.`,
      ...(refund.reason === 'duplicate' ? ['It was paid twice, and this is the second payment.'] : []),
      itemized(context),
      followLink(context),
    );
  },

  'application-refund-delayed'(context) {
    const refund = refundOf(context);
    if (!refund?.isOwed) return null;
    return toApplicant(
      context,
      `Your refund of ${money(refund.amount)} did not go through`,
      `We tried to refund ${money(refund.amount)} for your application for ${spaceOf(context.application)}, and the refund failed. We still owe it to you. If the card or account that you paid with has closed, please tell us.`,
      itemized(context),
      followLink(context),
    );
  },

  'application-refund-failed'(context) {
    const refund = refundOf(context);
    if (!refund?.isOwed) return null;
    return toOperator(
      context,
      `A refund of ${money(refund.amount)} failed`,
      `${applicantOf(context.application)} has not had this money back. The reason given: ${refund.failure}`,
      itemized(context),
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
      itemized(context),
    );
  },

  'application-paid-twice': (context) =>
    toOperator(
      context,
      'An application was paid for twice',
      `${applicantOf(context.application)} had paid for ${spaceOf(context.application)} already. The site refunds what was paid twice.`,
      itemized(context),
    ),
};
