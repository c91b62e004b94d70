import type { SavedListing } from '#lib/domain/listings/saved-listing';
import type { Reply } from './decide-reply';

/** What the chatbot says: text, and for a search some of the matches and a link to all of them. */
export type Answer = {
  text: string;
  listings?: SavedListing[];
  link?: { href: string; label: string };
  /** The search as a query string. The browser sends it with the next message, which may follow it up. */
  search?: string;
  /** The question to put to a person, in an inquiry if it has a listing. */
  passOn?: { question: string; listing?: SavedListing };
};

/** An admin's try of a message: the answer, and where it came from. */
export type Trial = { message: string; answer: Answer; kind: Reply['kind']; faq?: { id: string; question: string } };
