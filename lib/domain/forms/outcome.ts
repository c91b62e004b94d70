import type { Refusal } from '#lib/domain/refusal';

/** What came of sending a form. It succeeded unless there is a `problem`. */
export type Outcome = {
  done?: string;
  /** The page that opens next. */
  redirect?: string;
  /** Nothing was stored, as after a step of a longer form or a trial, so the draft and the key stay. */
  isUnfinished?: boolean;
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

/** The field that has the same value in every try at one submission. */
export const FORM_KEY = 'idempotencyKey';

export const refused = ({ message, field }: Refusal): Outcome => ({ problem: message, field });

export const typedText = (form: FormData) =>
  Object.fromEntries([...form].filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
