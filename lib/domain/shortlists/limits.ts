/** private.refuse_full_shortlist holds a list to this, and to 300 with those removed. */
export const MAX_SPACES = 60;
export const MAX_PEOPLE = 30;
export const MAX_NOTES = 1000;
export const MAX_PHOTOS = 200;
export const LENGTHS = { name: 40, title: 80, note: 2000 };

export const LISTS_PER_HOUR = 20;
export const CHANGES_PER_MINUTE = 240;
export const LINK_MAILS_PER_DAY = 5;

/** From its last change. */
export const SHORTLIST_KEPT_DAYS = 365;
export const POLL_SECONDS = 5;
