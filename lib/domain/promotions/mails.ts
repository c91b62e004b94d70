import { FIGURE_NAMES, FIGURES } from '#lib/domain/figures/figures';
import { count } from '#lib/domain/format';
import { hasFailedRefund } from '#lib/domain/ledger/checkout';
import { disputeLabel, disputeText } from '#lib/domain/ledger/disputes';
import { money } from '#lib/domain/ledger/money';
import { statementOf, statementText } from '#lib/domain/ledger/statement';
import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { ownPromotionPath, promotionPath, type Promotion } from './promotion';
import type { Brought } from './shapes';
import { BROUGHT_NOTE, ENDING_TERMS, promiseFor, standingText } from './wording';

type Context = {
  promotion: Promotion;
  brought: Brought | null;
  /** The checkout, refund or dispute that the mail is about. */
  subjectId: string | null;
  /** A member's address. With none, it is for the desk. */
  member: string | null;
  settings: SiteSettings;
  siteUrl: string;
};

function mail({ promotion, member, settings, siteUrl }: Context, subject: string, ...paragraphs: string[]): Mail {
  const desk = leasingDesk(promotion.brand, settings);
  return {
    from: desk,
    to: member ? { name: '', address: member } : desk,
    replyTo: desk,
    subject,
    text: blocks(
      ...paragraphs,
      statementText(statementOf(promotion.ledger)),
      `See where it stands: ${siteUrl}${(member ? ownPromotionPath : promotionPath)(promotion)}`,
    ),
  };
}

const about = ({ promotion }: Context) => `the promotion of ${promotion.title}`;
const standing = (context: Context) => `About ${about(context)}. ${standingText(context.promotion)}`;

function figures({ during, before }: Brought) {
  const lines = FIGURE_NAMES.map((name) => {
    const earlier = before ? ` (${count(before[name])} in the same time before)` : '';
    return `${FIGURES[name].label}: ${count(during[name])}${earlier}`;
  });
  return ['While it ran:', ...lines, BROUGHT_NOTE].join('\n');
}

const refundOf = ({ promotion, subjectId }: Context) =>
  promotion.checkouts[0]?.refunds.find(({ id }) => id === subjectId);

function failedRefundOf(context: Context) {
  const [checkout] = context.promotion.checkouts;
  return checkout && hasFailedRefund(context.promotion, checkout) ? refundOf(context) : undefined;
}

/** Each is written when it is sent, and is null if it would no longer be true. */
export const MAILS: Record<string, (context: Context) => Mail | null> = {
  'promotion-started'(context) {
    const { state, title, days, area } = context.promotion;
    if (state !== 'running') return null;
    return mail(context, `${title} is promoted for ${days} days`, standing(context), promiseFor(area), ENDING_TERMS);
  },

  'promotion-sold'(context) {
    const { landlordName, cents } = context.promotion;
    return mail(context, `${landlordName} paid ${money(cents)} for a promotion`, standing(context));
  },

  'promotion-ended': (context) =>
    mail(
      context,
      `The promotion of ${context.promotion.title} has ended`,
      standing(context),
      context.brought ? figures(context.brought) : '',
    ),

  'promotion-unplaced': (context) =>
    mail(context, `The promotion of ${context.promotion.title} could not start`, standing(context)),

  'promotion-payment-failed': (context) =>
    mail(context, `The payment for ${about(context)} did not go through`, standing(context)),

  'promotion-refunded'(context) {
    const refund = refundOf(context);
    if (refund?.state !== 'succeeded') return null;
    const amount = money(refund.amount);
    return mail(
      context,
      `We have refunded ${amount}`,
      refund.reason === 'outside'
        ? `We have paid you back ${amount} for ${about(context)}, by another way than the one you paid with.`
        : `${amount} is on its way back to the card or account that paid for ${about(context)}. A bank can take 5 to 10 business days to show it.`,
    );
  },

  'promotion-refund-delayed'(context) {
    const refund = failedRefundOf(context);
    if (!refund) return null;
    return mail(
      context,
      `Your refund of ${money(refund.amount)} did not go through`,
      `We tried to refund ${money(refund.amount)} for ${about(context)}, and the refund failed. We still owe it to you. If the card or account that paid has closed, please tell us.`,
    );
  },

  'promotion-refund-failed'(context) {
    const refund = failedRefundOf(context);
    if (!refund) return null;
    return mail(
      context,
      `A refund of ${money(refund.amount)} failed`,
      `${context.promotion.landlordName} has not had this money back for ${about(context)}. The reason given: ${refund.failure}`,
    );
  },

  'promotion-disputed'(context) {
    const { checkouts, landlordName } = context.promotion;
    const dispute = checkouts[0]?.disputes.find(({ id, status }) => `${id}:${status}` === context.subjectId);
    if (!dispute) return null;
    return mail(
      context,
      `${disputeLabel(dispute)}: ${money(dispute.amount)}`,
      `The payment from ${landlordName} was disputed with their bank. ${disputeText(dispute)}`,
      standing(context),
    );
  },
};
