import type { Listing } from '#lib/domain/listings/listing';
import { FACT_FIELD_NAMES } from './fact-fields';
import type { FactKey } from './facts';
import { TOPICS, type Topic } from './questions';
import { quoteListing, type Quoted } from './read-text';
import { TOPIC_KEYS } from './topic-keys';
import { TOPIC_WORDING, topicText } from './wording';

type Source = Pick<Listing, 'facts' | 'statements' | 'description' | 'amenities'>;

const quotes = new WeakMap<Source, Quoted[]>();

function quotesOf(listing: Source) {
  if (!quotes.has(listing)) quotes.set(listing, quoteListing(listing));
  return quotes.get(listing) ?? [];
}

/** The lister's own words for one fact: a column's or an edit's, and else the description's. */
export function wordsFor(listing: Source, key: FactKey) {
  if (!(key in listing.facts)) return undefined;
  const field = FACT_FIELD_NAMES.findLast((name) => key in (listing.statements[name]?.facts ?? {}));
  return field ? listing.statements[field]?.words : quotesOf(listing).find((quoted) => quoted.key === key)?.words;
}

/** Without those that are part of another. */
const longest = (all: string[]) =>
  [...new Set(all)].filter((one) => !all.some((other) => other !== one && other.includes(one)));

const squash = (text: string) =>
  text
    .toLowerCase()
    .replaceAll('×', 'x')
    .replace(/[^a-z\d]/g, '');

const UTILITIES = [
  ['cost:electricity', /elec|power|con ?ed/i],
  ['cost:heat', /heat/i],
] as const;

/** Whether a cost is shown as included that the lister did not name. */
const restsOnUtilities = (listing: Source) =>
  UTILITIES.some(([key, name]) => listing.facts[key] && !name.test(wordsFor(listing, key) ?? key));

export function factRow(listing: Source, topic: Topic) {
  const { label, fields, isWhole } = TOPIC_WORDING[topic];
  const text = topicText(topic, listing.facts);
  // Words that gave no fact, such as 'No spray painting', still tell a tenant something.
  const stated = fields.flatMap((field) => {
    const words = listing.statements[field]?.words;
    if (!words || words === 'Unknown') return [];
    return topic === 'work' && !/allow|\bok\b|\bno\b|permit/i.test(words)
      ? `${field === 'barredWork' ? 'Not allowed' : 'Allowed'}: ${words}`
      : words;
  });
  const described = fields
    .flatMap((field) => TOPIC_KEYS[field].flatMap((key) => wordsFor(listing, key) ?? []))
    .filter((words) => !fields.some((field) => listing.statements[field]?.words === words));
  const words = longest([...stated, ...described]).filter((one) => !squash(text ?? '').includes(squash(one)));
  if (topic === 'costs' && restsOnUtilities(listing))
    return { topic, label, text: `${text}. Read from “utilities”, so confirm which`, words, isOpen: true };
  return { topic, label, text, words, isOpen: !text || isWhole?.(listing.facts) === false };
}

/** Every topic: what is known, the words behind it, and whether something is left to ask. */
export const factRows = (listing: Source) => TOPICS.map((topic) => factRow(listing, topic));

export const quoted = (words: string[]) => words.map((one) => `“${one}”`).join(' ');

/** For a form: the words of a description and amenities that answer each of its inputs. */
export function describedWords(texts: Pick<Listing, 'description' | 'amenities'>): Partial<Record<string, string>> {
  const found = quoteListing(texts);
  return Object.fromEntries(
    FACT_FIELD_NAMES.map((field) => {
      const own = found.filter(
        ({ key, value }) =>
          TOPIC_KEYS[field].includes(key) &&
          (!TOPIC_KEYS.allowedWork.includes(key) || value === (field === 'allowedWork')),
      );
      return [field, quoted(longest(own.map(({ words }) => words)))];
    }),
  );
}
