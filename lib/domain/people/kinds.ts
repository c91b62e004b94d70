type Kind = {
  heading: string;
  /** One and several of them, as an erasure lists them. A kind without it stays, or goes with another. */
  erased?: [one: string, many: string];
  /** The desk's own words, which may name other people. */
  isByDesk?: boolean;
};

const kinds = {
  lead: { heading: 'Inquiries and messages', erased: ['lead', 'leads'] },
  note: { heading: 'The desk’s notes and answers', erased: ['note or answer', 'notes and answers'], isByDesk: true },
  conversation: {
    heading: 'Conversations',
    erased: ['conversation, with both sides’ messages', 'conversations, with both sides’ messages'],
  },
  tour: { heading: 'Tours', erased: ['tour', 'tours'] },
  offer: { heading: 'Offers', erased: ['offer', 'offers'] },
  application: {
    heading: 'Applications',
    erased: ['application, with any identity numbers', 'applications, with any identity numbers'],
  },
  payment: { heading: 'Payments and refunds' },
  alert: { heading: 'Alerts and digests', erased: ['alert or digest', 'alerts and digests'] },
  post: { heading: 'Space wanted', erased: ['wanted post, with its offers', 'wanted posts, with their offers'] },
  shortlist: {
    heading: 'Shortlists',
    erased: [
      'place on a shortlist, with their votes, notes and commute',
      'places on shortlists, with their votes, notes and commute',
    ],
  },
  question: { heading: 'Questions to the chatbot', erased: ['question to the chatbot', 'questions to the chatbot'] },
  submission: { heading: 'Submitted spaces and sheets', erased: ['submission', 'submissions'] },
  artist: { heading: 'Artist profiles', erased: ['artist profile', 'artist profiles'] },
  account: { heading: 'Sign-in', erased: ['sign-in, with its password and sessions', 'sign-ins'] },
  membership: { heading: 'Landlords', erased: ['membership or invitation', 'memberships and invitations'] },
  source: { heading: 'Sheets that were imported' },
  contact: { heading: 'As a contact for listings' },
  file: { heading: 'Files', erased: ['stored file', 'stored files'] },
  mail: {
    heading: 'Mail',
    erased: ['mail to or about them, sent or waiting', 'mails to or about them, sent or waiting'],
  },
  change: { heading: 'The change log', isByDesk: true },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof kinds;

/** What can be held about a person, in the order of their page and their export. */
export const KINDS: Record<KindName, Kind> = kinds;
export const KIND_NAMES = Object.keys(kinds) as KindName[];
