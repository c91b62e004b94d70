/** A stretch of a sentence, by the positions of its characters. */
export type Span = { start: number; end: number };
