import type { Filters } from '#lib/domain/listings/filters';
import { holdQuotesAndUnits, holdStreets, namesStreet } from './addresses';
import { takeAmounts } from './amounts';
import { boundsOf } from './bounds';
import { dropEverydayWords } from './everyday-words';
import { readFeatures } from './features';
import { readPlace } from './places';
import { pattern, Sentence, TAKEN } from './sentence';

/** Phrases about the tenant, or true of nearly every space, which no listing's text would match. */
const ASIDES = pattern(
  [
    String.raw`(?:i['’]?m|i am|we['’]re|we are|for (?:my|our)) (?:an? |(?<=(?:my|our) ))\p{L}+(?: (?:firm|agency|practice|brand))?`,
    '(?:near|by|close to|next to) (?:the |an? )?(?:subway|train|transit)(?: station| stop)?',
    'real estate|work space|to work(?: in| from)?|not (?:too )?(?:expensive|pricey|big|small)|w/',
    // A lone w is 'with' before a filter, and West anywhere else.
    `w(?= (?:an? )?${TAKEN})`,
  ].join('|'),
);

const withoutBlanks = (filters: Filters): Filters =>
  Object.fromEntries(Object.entries(filters).filter(([, value]) => value !== undefined && value !== ''));

type Reading = { filters: Filters; notes: string[] };

function readOnce(text: string, isLiteral = false): Reading {
  const sentence = new Sentence(text);
  holdQuotesAndUnits(sentence);
  const bounds = boundsOf(takeAmounts(sentence));
  holdStreets(sentence);
  // Places come before features: Hell's Kitchen is not an amenity.
  const place = readPlace(sentence);
  const features = readFeatures(sentence);
  sentence.find(ASIDES).forEach((aside) => sentence.take(aside));
  const understood = withoutBlanks({ ...bounds, ...place, ...features });
  if (!isLiteral && (Object.keys(understood).length > 0 || namesStreet(sentence.text))) dropEverydayWords(sentence);
  const filters = withoutBlanks({ ...understood, q: sentence.remainder() });
  return { filters, notes: sentence.notes };
}

function read(text: string): Reading {
  let { filters, notes } = readOnce(text);
  // Taking words out can bring others together. `q` goes into a URL and is parsed again, so it must be settled.
  for (const seen = new Set([text]); filters.q && !seen.has(filters.q);) {
    const { q, ...earlier } = filters;
    seen.add(q);
    const again = readOnce(q);
    filters = { ...again.filters, ...earlier };
    notes = [...notes, ...again.notes];
  }
  return { filters, notes };
}

/** Turns what a tenant typed into filters. Words that are not understood stay in `q`, for the text search. */
export const parseSearch = (text: string): Filters => read(text).filters;

/** Sentences for the visitor on what `parseSearch` left out or widened. An ordinary search has none. */
export const searchNotes = (text: string): string[] => [...new Set(read(text).notes)];

/** The words that are no filter, everyday ones included. They tell 'is the office quiet?' from a search for offices. */
export const unreadWords = (text: string): string | undefined => readOnce(text, true).filters.q;
