import { newYorkDate } from '#lib/domain/calendar';
import { dateText } from '#lib/domain/format';
import type { Dispute } from './shapes';

const ENDINGS: Record<string, string> = {
  won: 'Dispute won',
  lost: 'Dispute lost',
  prevented: 'Dispute prevented',
  warning_closed: 'Dispute closed',
};

/** private.needs_answer has the same rule. */
export const needsAnswer = ({ status }: Dispute) => status.endsWith('needs_response');

/** The bank has taken the money, so a refund would pay it twice. A warning is only the bank's inquiry. */
export const isWithheld = ({ status }: Dispute) => !/^(won$|prevented$|warning_)/.test(status);

export const disputeLabel = (dispute: Dispute) =>
  ENDINGS[dispute.status] ?? (needsAnswer(dispute) ? 'Dispute to answer' : 'Dispute under review');

export function disputeText(dispute: Dispute) {
  const reason = `The reason given: ${dispute.reason}.`;
  if (!needsAnswer(dispute)) return reason;
  const deadline = dispute.dueAt ? ` before ${dateText(newYorkDate(new Date(dispute.dueAt)))}` : '';
  return `${reason} Answer it in Stripe’s dashboard${deadline}.`;
}
