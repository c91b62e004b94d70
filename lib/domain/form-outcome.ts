/** What a visitor's form shows after it is sent. `email` refills its field, and `url` is a link to follow. */
export type FormOutcome = { done?: string; problem?: string; email?: string; url?: string };

export type FormAction = (previous: FormOutcome, form: FormData) => Promise<FormOutcome>;
