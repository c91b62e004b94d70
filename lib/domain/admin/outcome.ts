import { Refusal } from '#lib/domain/refusal';

/** `done` is shown to the admin and recorded, `href` is the admin page of what changed, and `redirect` opens next. */
export type Done = {
  done: string;
  href?: string;
  redirect?: string;
  /** The record's version after the save, from which an edit carries on if this answer is lost. */
  savedVersion?: number;
};

/** The same refusal as `private.refuse_conflict`. */
export const editConflict = () =>
  new Refusal('Someone else changed this while you were editing.', { status: 409, field: 'version' });
