/** What a text may name in braces, and what stands there now. */
export type Blanks = Record<string, string>;

export const BLANK = /\{(\w+)\}/g;

export const fillBlanks = (text: string, blanks: Blanks) =>
  text.replace(BLANK, (whole, name: string) => (Object.hasOwn(blanks, name) ? blanks[name]! : whole));
