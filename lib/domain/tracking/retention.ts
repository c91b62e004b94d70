/** How long listing views and the dates of saves are kept, which bounds the periods that can be counted. */
export const VISITS_KEPT_DAYS = 100;

/** Searches, presses of Email and unanswered questions: a year's report, with a month to spare. */
export const EVENTS_KEPT_DAYS = 400;

/** My List's cookie, and the server's copy with it, from the last visit. Browsers keep no cookie for longer. */
export const LISTS_KEPT_DAYS = 400;
