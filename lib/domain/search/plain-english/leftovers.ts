import { isFiller, isSmallTalk } from './filler';
import { negationOf } from './negation';
import { HELD, type Sentence } from './sentence';
import type { Span } from './span';

const WORD = /[^ \u0001\u0002,;:!?()/&+–—]*[\p{L}\p{N}][^ \u0001\u0002,;:!?()/&+–—]*(?:[,/]\d+)*(?<![.-])/gu;
const SHORTEST_WISH = 3;

/** The text that a listing must contain. */
export const heldText = (sentence: Sentence) =>
  sentence
    .find(new RegExp(`${HELD}+`, 'g'))
    .map(sentence.typed)
    .join(' ');

/** Sets aside every word that no reader claimed, but for the small ones. Words side by side stay together. */
export function setAsideTheRest(sentence: Sentence): void {
  const runs: Span[] = [];
  for (const { start, end, text } of sentence.find(WORD)) {
    if (isFiller(text) || isSmallTalk(text)) continue;
    const last = runs.at(-1);
    if (last?.end === start - 1) last.end = end;
    else runs.push({ start, end });
  }
  const refusals = runs.map((run) => negationOf(sentence, run));
  runs.forEach((run, at) => sentence.setAside(refusals[at] ?? run, { isWish: !refusals[at] }));
}

const inOrder = (sentence: Sentence) => sentence.asides.toSorted((a, b) => a.start - b.start);

export const asidesOf = (sentence: Sentence) => [
  ...new Set(inOrder(sentence).map((span) => sentence.typed(span).trim())),
];

/** The words that put a listing first if it has them. They match inside words, so a plural loses its 's'. */
export function wishesOf(sentence: Sentence): string[] {
  const words = inOrder(sentence).flatMap((span) => (span.isWish ? sentence.typed(span).toLowerCase().split(' ') : []));
  const telling = words.filter((word) => word.length >= SHORTEST_WISH && /\p{L}/u.test(word));
  return [...new Set(telling.map((word) => word.replace(/(?<=\p{L}{3}[^su])s$/u, '')))];
}
