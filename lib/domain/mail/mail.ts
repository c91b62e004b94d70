type Person = { name: string; address: string };

/** Mail is written as plain text, so nothing that a person typed can become markup. */
export type Mail = {
  /** With no `brand`, it is the first one's. */
  from: Person & { brand?: string };
  to: Person;
  replyTo: Person;
  subject: string;
  text: string;
  /** The same text under its brand's letterhead, which is added as it is sent. */
  html?: string;
  letterheadPng?: Buffer;
  /** An invitation, which mail programs put in the calendar. */
  icalEvent?: { method: 'REQUEST' | 'CANCEL'; content: string };
  /** Takes the POST of a mail program's own unsubscribe button (RFC 8058). */
  unsubscribeUrl?: string;
};

/** What `html` calls `letterheadPng`. */
export const LETTERHEAD_ID = 'letterhead@site';
