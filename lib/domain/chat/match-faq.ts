import { LRUCache } from 'lru-cache';
import { framesOf, type Frame } from './frames';
import { mendTypos, termsOf, wordsOf } from './terms';
import { STOP_WORDS, TURNS, VAGUE_WORDS, WEAK_WORDS } from './vocabulary';

export type Faq = { question: string; answer: string; phrasings?: string[] };

/** The share of the message that an FAQ must account for, and of one of its wordings that the message must have. */
const MIN_EXPLAINED = 0.62;
const MIN_COVERED = 0.55;
/** A message with terms that only the answer has must have nearly all of a wording. */
const MIN_COVERED_WITH_ASIDES = 0.85;
/** How far the best FAQ must be ahead of the next. */
const MIN_LEAD = 0.04;
/** What a term counts for when it is only in the FAQ's other wordings, or only in its answer. */
const OTHER_WORDING_CREDIT = 0.8;
const ANSWER_CREDIT = 0.55;
/** A term that one FAQ asks about weighs 1. */
const SUBJECT_RARITY_POWER = 0.3;
const CONTEXT_RARITY_POWER = 0.5;
const SHORT_WORD = 4;
const WEAK_WEIGHT = 0.25;
const WEAK_TERMS = termsOf(WEAK_WORDS);
const VAGUE_TERMS = termsOf(VAGUE_WORDS);

type Terms = Set<string>;
type Weigh = (term: string) => number;
type Weights = { asSubject: Weigh; asContext: Weigh };
type Message = { words: string[]; terms: Terms; frames: Frame[]; asTyped: Terms };
type Entry = ReturnType<typeof indexFaq>;

const textsOf = (faq: Faq) => [faq.question, ...(faq.phrasings ?? [])];
const wordingsOf = (faq: Faq) => textsOf(faq).map((text) => faqTexts.memo(text).words);

const readMessage = (text: string, words = wordsOf(text)): Message => ({
  words,
  terms: termsOf(words),
  frames: framesOf(text),
  asTyped: termsOf(wordsOf(text)),
});

/** Every message is matched against the same few hundred texts. */
const faqTexts = new LRUCache<string, Message>({ max: 5000, memoMethod: (text) => readMessage(text) });

function indexFaq<T extends Faq>(faq: T) {
  const wordings = textsOf(faq).map((text) => faqTexts.memo(text));
  return {
    faq,
    wordings,
    asked: new Set(wordings.flatMap(({ terms }) => [...terms])),
    answer: faqTexts.memo(faq.answer).terms,
  };
}

function weighByRarity(documents: Terms[], power: number): Weigh {
  return (term) => {
    if (WEAK_TERMS.has(term)) return WEAK_WEIGHT;
    const count = documents.filter((terms) => terms.has(term)).length;
    return Math.max(count, 1) ** -power;
  };
}

/** The weighted mean of `credit` over the terms. */
function share(terms: Terms, weigh: Weigh, credit: (term: string) => number): number {
  const sum = (value: Weigh) => [...terms].reduce((total, term) => total + value(term), 0);
  return terms.size ? sum((term) => weigh(term) * credit(term)) / sum(weigh) : 0;
}

function isPutAlike({ words, terms, frames }: Message, wording: Message): boolean {
  if (words.length === 1 || words.join().endsWith(wording.words.join())) return true;
  // 'Are you open on weekends?' is not asked of a building.
  if (frames.includes('premises') && !frames.includes('us') && wording.frames.includes('us')) return false;
  const [subject = '', ...others] = [...terms].filter((term) => !WEAK_TERMS.has(term));
  if (others.length > 0 || !VAGUE_TERMS.has(subject)) return true;
  return wording.frames.length > 0 && wording.frames.every((frame) => frames.includes(frame));
}

function scoreFaq(typed: Message, { wordings, asked, answer }: Entry, weights: Weights): number {
  const message = typed.terms;
  const unasked = [...message].filter((term) => !asked.has(term) && !WEAK_TERMS.has(term));
  // One word that the FAQ never uses makes it another question: 'Is tax included in the rent?'
  // A guess at a typo needs more than the answer to bear it out, or 'bank' would be read as 'blank'.
  if (unasked.some((term) => !answer.has(term) || !typed.asTyped.has(term))) return 0;
  // Other FAQs' everyday words ('landlord', 'lease') are context, and count little against this one.
  const weighInMessage: Weigh = (term) => (asked.has(term) ? weights.asSubject(term) : weights.asContext(term));

  const scores = wordings
    .filter((wording) => isPutAlike(typed, wording))
    .map(({ terms: wording }) => {
      const rarest = Math.max(...[...wording].map(weights.asSubject));
      const covered = share(wording, weights.asSubject, (term) => Number(message.has(term)));
      const explained = share(message, weighInMessage, (term) => {
        if (wording.has(term)) return 1;
        if (asked.has(term)) return OTHER_WORDING_CREDIT;
        return answer.has(term) ? ANSWER_CREDIT : 0;
      });
      // 'Do I pay tax on my rent?' is not asked without 'tax'. A wording of weak terms alone needs them all.
      const hasSubject = [...wording].some((term) => message.has(term) && weights.asSubject(term) === rarest);
      if (!hasSubject || (rarest === WEAK_WEIGHT && (wording.size < 2 || covered < 1 || explained < 1))) return 0;
      return covered >= (unasked.length > 0 ? MIN_COVERED_WITH_ASIDES : MIN_COVERED) && explained >= MIN_EXPLAINED
        ? (covered + explained) / 2
        : 0;
    });
  return Math.max(0, ...scores);
}

/**
 * The FAQ that the text asks, or null when in doubt. The match runs both ways, so that sharing a word is not enough:
 * the FAQ must know every telling term of the text, and a term weighs more the fewer FAQs ask about it.
 */
export function matchFaq<T extends Faq>(text: string, faqs: readonly T[]): T | null {
  const words = wordsOf(text);
  const verbatim = faqs.find((faq) => wordingsOf(faq).some((wording) => wording.join() === words.join()));
  if (verbatim && words.length) return verbatim;

  const index = faqs.map(indexFaq);
  const known = [...faqs.flatMap(wordingsOf).flat(), ...faqs.flatMap((faq) => faqTexts.memo(faq.answer).words)];
  const message = readMessage(text, mendTypos(words, known));
  const weights = {
    asSubject: weighByRarity(
      index.map(({ asked }) => asked),
      SUBJECT_RARITY_POWER,
    ),
    asContext: weighByRarity(
      index.map(({ asked, answer }) => new Set([...asked, ...answer])),
      CONTEXT_RARITY_POWER,
    ),
  };

  const [best, next] = index
    .map((entry) => ({ faq: entry.faq, score: scoreFaq(message, entry, weights) }))
    .sort((a, b) => b.score - a.score);
  if (!best || best.score - (next?.score ?? 0) < MIN_LEAD) return null;
  const own = textsOf(best.faq).join(' ');
  // A short word is as likely another word as a slip, so only the FAQ's own spelling bears it out: 'bank' is not 'blank'.
  const guesses = message.words.filter((word, at) => word !== words[at] && words[at]!.length <= SHORT_WORD);
  if (guesses.some((word) => !STOP_WORDS.has(word) && !wordsOf(own).includes(word))) return null;
  return TURNS.every((turn) => !turn.test(text) || turn.test(own)) ? best.faq : null;
}
