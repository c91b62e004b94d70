type Person = { name: string; address: string };

/** Mail is plain text, so nothing that a person typed can become markup. */
export type Mail = {
  from: Person;
  to: Person;
  replyTo: Person;
  subject: string;
  text: string;
  /** An invitation, which mail programs put in the calendar. */
  icalEvent?: { method: 'REQUEST' | 'CANCEL'; content: string };
  /** Takes the POST of a mail program's own unsubscribe button (RFC 8058). */
  unsubscribeUrl?: string;
};
