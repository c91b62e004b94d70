/** What a cell says. A warning can come with a value (it is doubtful) or without one (it is unreadable). */
export type Reading<T> = { value: T | null; warning?: string };

const QUOTED_LENGTH = 60;

/** A cell's text for a one-line message. */
export function quote(text: string): string {
  const characters = [...text.slice(0, QUOTED_LENGTH * 4).replace(/\s+/g, ' ')];
  return `'${characters.slice(0, QUOTED_LENGTH).join('')}${characters.length > QUOTED_LENGTH ? '…' : ''}'`;
}

export const unreadable = (text: string, expected: string): Reading<never> => ({
  value: null,
  warning: `${quote(text)} is not ${expected}`,
});
