import { plural } from '#lib/domain/format';
import type { ReplyTime } from './shapes';

/** public.reply_time keeps to these. */
export const REPLY_DAYS = 90;
export const ENOUGH_REPLIES = 5;

const HOUR = 60;
const DAY = 24 * HOUR;

export const REPLY_RULE = `It is the time within which over half of the tenants of the last ${REPLY_DAYS} days had a first answer, nights and weekends included. Those who had none count as the slowest.`;

/** Rounded up, so that it promises no more than happened. */
export function replyTimeText({ minutes }: ReplyTime) {
  if (minutes === null) return null;
  if (minutes <= HOUR) return 'within an hour';
  return `within ${minutes <= DAY ? plural(Math.ceil(minutes / HOUR), 'hour') : plural(Math.ceil(minutes / DAY), 'day')}`;
}

/** What a landlord is told of their own. */
export function ownReplyText(time: ReplyTime) {
  const usual = replyTimeText(time);
  if (usual) return `Your usual reply, which the page shows, is ${usual}.`;
  const answered = `In the last ${REPLY_DAYS} days you answered ${time.replies} of ${plural(time.tenants, 'tenant')}.`;
  return `Your usual time to reply is shown once you have answered ${ENOUGH_REPLIES} tenants here, and over half of all. ${time.tenants > 0 ? answered : ''}`.trim();
}
