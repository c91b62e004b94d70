// Whether a mention is affirmed or denied. account.ts decides whether it is about this space, today.
import { pattern } from './sentences';

export const CLAUSE_BREAK =
  /,(?!\d{3})|[()]| -+ |:(?<=\bfor [a-z ]{1,30}:)|\b(?:but|though|although|however|while|whereas)\b| (?=upgrade?able|expandable)/;

const NO = String.raw`\b(?:no|without|w/o|lacks?|lacking|neither|(?:not|n't) (?:have|has|offer|include)|n't have)`;
const NEGATED = new RegExp(
  pattern`(?:${NO}|\bnot|n't|\bnon)[ -](?:(?:an?|any|the|its|own|fully|dedicated|mechanical|running|private|in-unit|slop|utility|work) )*$`,
);
const NEGATED_LIST = new RegExp(
  pattern`${NO} (?:[\w'-]+(?: (?!n?or )[\w'-]+){0,2}(?:, (?:n?or )?| n?or |/)){1,8}(?:an? |any )?$`,
);
const LIST_GOES_ON = /^(?:, [\w/'-]+(?: [\w/'-]+){0,2})*,? n?or /;
const DENIED_AFTER =
  /^(?: (?:access|power|service|system))?(?:(?: is| are)?(?: not| un|n't) ?(?:available|provided|offered|installed|present)| ?[:-] ?(?:no|none)\W*(?:,|$))/;
const ANY_NEGATION = /\b(?:no|not|without|never|nor|lacks?)\b|n't/;
const FRESH_START = /\b(?:with|and (?:an?|has|is|its))\b/;
const NO_FITTING = /\bno (?:\w+ )?(?:sinks?|water|drains?|ventilation|exhaust|freight|elevator)(?:, [\w -]{1,20})*, $/;

export type Mention = {
  /** Its clause, up to it and after it. */
  before: string;
  after: string;
  /** Null when the text does not clearly say either. */
  isSo: boolean | null;
};

const lastPart = (text: string, breaks: RegExp) => text.split(breaks).at(-1) ?? '';

export function mentionAt(sentence: string, start: number, end: number): Mention {
  const [earlier, later] = [sentence.slice(0, start), sentence.slice(end)];
  const before = lastPart(earlier, CLAUSE_BREAK);
  const after = later.split(CLAUSE_BREAK, 1)[0] ?? '';

  function isSo() {
    if (DENIED_AFTER.test(later)) return false;
    if (/^ (?:(?:is|are|does|do) ?)?(?:not\b|n't)/.test(after)) return null;
    if (!ANY_NEGATION.test(earlier) && !earlier.includes('non') && !earlier.includes('w/o')) return true;
    if (NEGATED.test(before)) return false;
    // 'No sink, drain or vent' denies three things, and 'No fee, slop sink' one.
    const [list] = NEGATED_LIST.exec(earlier) ?? [];
    if (list && (!list.includes(',') || /\bn?or (?:an? |any )?$/.test(list) || LIST_GOES_ON.test(later))) return false;
    const isMeasure = /^(?!3|24)\d/.test(sentence.slice(start));
    return (!isMeasure && NO_FITTING.test(earlier)) || ANY_NEGATION.test(lastPart(before, FRESH_START)) ? null : true;
  }
  return { before, after, isSo: isSo() };
}

const LONGEST_QUOTE = 140;

/** The clauses that a finding stands in, as they were written. */
export function wordsAround(original: string, plain: string, start: number, end: number) {
  const from = start - lastPart(plain.slice(0, start), CLAUSE_BREAK).length;
  const to = end + (plain.slice(end).split(CLAUSE_BREAK, 1)[0] ?? '').length;
  const words = to - from > LONGEST_QUOTE ? original.slice(start, end) : original.slice(from, to);
  const trimmed = words.replace(/^[\s-]*(?:and |or )?|[\s.!,]+$/g, '');
  return trimmed.lastIndexOf('(') > trimmed.lastIndexOf(')') ? `${trimmed})` : trimmed;
}
