export const POST_DAYS = 30;
export const MAX_LIVE_POSTS = 10;
export const MAX_NOTE_LENGTH = 1000;

/** Members can call the database themselves, so public.offer_space has these numbers too. A test holds them alike. */
export const OFFER_LIMITS = { messageLength: 1000, perPost: 3, perDay: 100, unanswered: 30 };

/** Offers that come within `gather` minutes make one mail, and a tenant's mails are `apart` minutes apart. */
export const OFFER_MAIL_MINUTES = { gather: 5, apart: 60 };

export const POSTS_ON_A_PAGE = 10;
