import { distance } from 'fastest-levenshtein';
import { stem } from 'porter2';
import { remember } from '#lib/domain/remember';
import { isTypoOf } from '#lib/domain/search/plain-english/typos';
import { STOP_WORDS, SYNONYMS } from './vocabulary';

export const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/\p{L}+/gu) ?? [];

// The stemmer would make these one with 'person', 'show', 'lease', 'list' and 'employ', which mean something else here.
const UNSTEMMED = /^(?:personal|showing|leased|listing|employment)(?=s?$|ly$)/;
const rootOf = remember((word) => UNSTEMMED.exec(word)?.[0] ?? stem(word));

const IDEAS = new Map(
  SYNONYMS.flatMap((phrases) => phrases.map((phrase) => [wordsOf(phrase).map(rootOf).join(' '), phrases[0]] as const)),
);
const LONGEST_PHRASE = Math.max(...[...IDEAS.keys()].map((phrase) => phrase.split(' ').length));
const COMMON_WORDS = [...SYNONYMS.flat().flatMap(wordsOf), ...STOP_WORDS];

/** The ideas in a run of words: one term for all synonyms and inflections, and none for stop words. */
export function termsOf(words: string[]): Set<string> {
  const roots = words.map(rootOf);
  const terms = new Set<string>();
  for (let at = 0, length; at < words.length; at += length) {
    const ideaOf = (count: number) => IDEAS.get(roots.slice(at, at + count).join(' '));
    length = Math.min(LONGEST_PHRASE, words.length - at);
    while (length > 1 && !ideaOf(length)) length--;
    const word = words[at] ?? '';
    if (length > 1 || !STOP_WORDS.has(word)) terms.add(ideaOf(length) ?? rootOf(word));
  }
  return terms;
}

/** A short word is a slip away from too many others to mend alone, but its neighbor tells: 'los factor'. */
function mendBesideNeighbor(words: string[], at: number, known: string[]) {
  const word = words[at] ?? '';
  const sharesNeighbor = (index: number, side: number) => {
    const neighbor = words[at + side];
    return neighbor !== undefined && !STOP_WORDS.has(neighbor) && neighbor === known[index + side];
  };
  return known.find(
    (entry, index) => (sharesNeighbor(index, 1) || sharesNeighbor(index, -1)) && distance(word, entry) === 1,
  );
}

/** Mends each word that is unknown but a slip away from one of `known`, a running text, or of the trade's words. */
export function mendTypos(words: string[], known: string[]): string[] {
  const dictionary = [...new Set([...known, ...COMMON_WORDS])];
  const roots = new Set(dictionary.map(rootOf));
  return words.map((word, at) => {
    if (roots.has(rootOf(word))) return word;
    const nearest = dictionary.find((entry) => isTypoOf(word, entry) || isTypoOf(word, entry.replace(/s?$/, 's')));
    return nearest ?? mendBesideNeighbor(words, at, known) ?? word;
  });
}
