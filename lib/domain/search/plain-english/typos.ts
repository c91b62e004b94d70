import { distance } from 'fastest-levenshtein';

const ONE_SLIP_FROM_LETTERS = 6;
const TWO_SLIPS_FROM_LETTERS = 11;

function swapsTwoLetters(typed: string, word: string): boolean {
  const at = [...word].findIndex((letter, index) => letter !== typed[index]);
  return typed === word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
}

/**
 * Whether lower-case `typed` is `word` or a slip for it. One changed letter turns a short word into another real one
 * ('dumb', 'pests'), so short words forgive only swapped or doubled letters, or one left out of the middle.
 */
export function isTypoOf(typed: string, word: string, fewestLetters = 4): boolean {
  if (typed === word) return true;
  if (typed[0] !== word[0] || typed.length < fewestLetters || Math.abs(typed.length - word.length) > 2) return false;
  if (swapsTwoLetters(typed, word)) return true;

  const slips = distance(typed, word);
  if (word.length >= ONE_SLIP_FROM_LETTERS) return slips <= (word.length >= TWO_SLIPS_FROM_LETTERS ? 2 : 1);
  if (slips > 1) return false;
  return typed.length < word.length ? typed.at(-1) === word.at(-1) : typed.replace(/(.)\1/, '$1') === word;
}

/** The words that the readers look for. Places forgive their own slips. */
const KEY_WORDS = `under between budget around maximum minimum square feet month months people studio office lease
  available subway train minutes furnished conference kitchen elevator freight natural ceilings windows ventilation
  friendly loading doorman storage ceramics rehearsal january february september october november december`.split(
  /\s+/,
);
/** Real words that are one slip from a key word. */
const NEIGHBORS = /^(?:officer|budge|squared|peoples|leash|trans|fright|widows|moths?)$/;

/** A word before 'Street', or in quotes, is a name. */
const LOOSE_WORD = /["“][^"“”]*["”]|\b[a-z]{4,}\b(?! (?:st|street|ave|avenue|pl|place)\b)/gi;

export const mendTypos = (text: string) =>
  text.replace(LOOSE_WORD, (typed) => {
    const word = typed.toLowerCase();
    if (NEIGHBORS.test(word) || KEY_WORDS.some((key) => word === key || word === `${key}s` || `${word}s` === key))
      return typed;
    return KEY_WORDS.find((key) => isTypoOf(word, key)) ?? typed;
  });
