import type { Refusal } from '#lib/domain/refusal';

/** What came of sending a form. It succeeded unless there is a `problem`. */
export type Outcome = {
  done?: string;
  /** The page that opens next. */
  redirect?: string;
  problem?: string;
  /** The name of the control at fault. */
  field?: string;
  /** The parts of a problem that has several. */
  details?: { title: string; text: string }[];
  /** For a browser without script, which gets a new page and so loses what was typed. */
  typed?: Record<string, string>;
};

/** `Extra` is what a form of its own kind learns besides. */
export type FormAction<Extra = object> = (form: FormData) => Promise<Outcome & Partial<Extra>>;

export const refused = ({ message, field }: Refusal): Outcome => ({ problem: message, field });

export const typedText = (form: FormData) =>
  Object.fromEntries([...form].filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
