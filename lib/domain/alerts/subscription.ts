export const MAX_ALERTS = 20;
export const DAYS_TO_CONFIRM = 7;
export const MANAGE_LINK_DAYS = 60;

/** Requests from one visitor, and mails to one inbox that nobody answers. */
export const REQUEST_LIMITS = { visitorHour: 30, inboxDay: 3, inboxMonth: 10, alerts: MAX_ALERTS };

/** News that is over a day's allowance waits, and goes in the next mail. */
export const MAILS_A_DAY = { prompt: 6, daily: 1 };
export type Pace = keyof typeof MAILS_A_DAY;
export const PACE_LABELS: Record<Pace, string> = { prompt: 'As it happens', daily: 'At most once a day' };

export const SPACES_IN_A_MAIL = 12;
/** private.last_digest_time has the rule. */
export const DIGEST_DAY = 'Tuesday';

export const SUBSCRIBE_PAGE = '/subscribers';
export const NEW_ALERT_PAGE = '/subscribers/alert';
export const CONFIRM_PAGE = '/subscribers/confirm';
export const MANAGE_PAGE = '/subscribers/manage';
export const UNSUBSCRIBE_PAGE = '/subscribers/unsubscribe';
/** They are one visitor's, so the sitemap leaves them out. */
