const likePattern = (text: string) => `%${text.replace(/[\\%_]/g, '\\$&')}%`;

/** For a filter: the LIKE pattern of rows that contain a person's text. PostgREST reads * as %, so it becomes _. */
export const containing = (text: string) => likePattern(text.replaceAll('\0', '')).replaceAll('*', '_');

/** For a function: a pattern for each word, longest first. Commas part words, so that '20 Jay St, 210' is found. */
export const wordPatterns = (text: string) =>
  (text.toLowerCase().match(/[^\s,\p{Cc}]+/gu) ?? []).toSorted((a, b) => b.length - a.length).map(likePattern);
