/** For one file. Processor time is counted, so that a busy machine is not held against the file. */
export type Caps = { megabytes: number; processorSeconds: number; replyMegabytes: number };

/** All that a reader holds: its heap, its buffers and what libvips allocates. */
export const READER_MEGABYTES = 768;

export const SHEET_CAPS: Caps = { megabytes: READER_MEGABYTES, processorSeconds: 60, replyMegabytes: 200 };
/** Anyone may ask for a survey, so little of it may come back into the web process. */
export const SURVEY_CAPS: Caps = { ...SHEET_CAPS, processorSeconds: 30, replyMegabytes: 4 };
export const PICTURE_CAPS: Caps = { megabytes: READER_MEGABYTES, processorSeconds: 30, replyMegabytes: 30 };

export const MAX_READERS = 2;
/** A file that waits is held in the web process. */
export const MAX_WAITING = { files: 30, megabytes: 150, seconds: 25 };
/** By the clock. With the longest wait, this ends within a job's lease. */
export const MAX_READING_SECONDS = 90;
