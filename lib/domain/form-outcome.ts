/** What a visitor's form shows after it is sent. `url` is a link to follow. */
export type FormOutcome = { done?: string; problem?: string; url?: string } & Partial<ReturnType<typeof refilled>>;

export type FormAction<Outcome = FormOutcome> = (previous: unknown, form: FormData) => Promise<Outcome>;

/** The fields that a form shows again as they were typed. A password is never one. */
export const refilled = (form: FormData) => ({
  email: form.get('email')?.toString(),
  homes: form.get('homes')?.toString(),
});
