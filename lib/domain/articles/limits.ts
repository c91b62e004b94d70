export const MAX_TITLE_LENGTH = 140;
export const MAX_SUMMARY_LENGTH = 300;
export const MAX_BODY_LENGTH = 100_000;
export const MAX_ALT_LENGTH = 200;
export const MAX_TOPIC_LENGTH = 500;
export const MAX_THUMBNAIL_BYTES = 20 * 2 ** 20;
export const DRAWING_SEEDS = 1_000_000;
