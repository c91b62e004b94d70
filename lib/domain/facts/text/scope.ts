// Whether a mention is a statement about this space, today.
import { pattern } from './sentences';

const CLAUSE_BREAK = /,(?!\d{3})|[()]| - |\b(?:but|though|although|however|while|whereas)\b/;
const TURN = /\b(?:but|though|although|however|while|whereas|this (?:one|unit|space|studio|suite|loft))\b/;

/** These cast doubt on the whole list that follows them. */
const DOUBTS_ALL = new RegExp(pattern`\b(?:
  (?:other|some|select|certain|most|many|larger|neighbou?ring|adjacent|adjoining) (?:[a-z-]+ )?(?:units?|studios?|spaces?|suites?|floors?|lofts?|buildings?)
  |(?:can|could|will|may|might|would|willing to|able to|plans? to|happy to) (?:also )?(?:add|install|provide|build|bring|run|upgrade|put)
  |(?:tenants?|you) (?:to|must) (?:add|install|provide|supply)
  |(?:previous|former|last|prior|old) (?:tenants?|occupants?)|(?:unit|space|studio|suite|one) (?:next door|upstairs|downstairs|above|below)
  |looking for|seeking|wanted|ask (?:us )?(?:about|for|if)|inquire|whether|not sure|unsure)\b`);
const DOUBT_BEFORE = new RegExp(pattern`\b(?:
  upgrad(?:e|e?able|ing)|(?:be|being) (?:upgraded|increased|raised|added|installed|converted|made)|expandable|could|might|if|potential(?:ly)?
  |possib\w+|option(?:al|s)?|planned|planning|plans|proposed|future|soon|will (?:have|be|get)|(?:room|ready|roughed in|plumbed) for
  |needs?|requires?|(?:formerly|previously|once|used to) (?:had|have)|former(?= $)|removed|steps (?:from|to)|near(?:by)?|next (?:door )?to|close to|across from)\b`);
const DOUBT_AFTER = new RegExp(pattern`^[a-z ]{0,24}?[ (:,-]*\b(?:
  (?:can|could|may|will|to) be (?:added|installed|arranged|provided|run|brought|built|put|available|made|confirmed|negotiated)
  |(?:up)?on request|by (?:request|arrangement|appointment)|possible|optional|planned|proposed|pending|negotiable|tb[dc]|coming|if
  |being (?:installed|added|built|repaired|replaced)|decommissioned|for an? (?:extra|additional)|upgrade\b|required|needed|nearby|next door|across the street|removed|out of (?:service|order)
  |(?:in|on) (?:other|some|select|certain|most))\b`);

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
const FAULTED_AFTER =
  /^ (?:(?:is|are|does|do) ?)?(?:not\b|n't)|^ (?:is|are) (?:[a-z]+ )?(?:poor|bad|weak|minimal|broken|disconnected|capped|shut off|off[ -]limits)\b/;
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

/** Whether what stands before a place in a sentence makes it a wish, a plan or another space's. */
export const isDoubted = (sentence: string, start: number) =>
  sentence.endsWith('?') || DOUBTS_ALL.test(lastPart(sentence.slice(0, start), TURN));

export function mentionAt(sentence: string, start: number, end: number): Mention {
  const [earlier, later] = [sentence.slice(0, start), sentence.slice(end)];
  const before = lastPart(earlier, CLAUSE_BREAK);
  const after = later.split(CLAUSE_BREAK, 1)[0] ?? '';

  function isSo() {
    const own = later.split(/\b(?:and|with)\b|, (?!if|tb|on request|coming)/, 1)[0] ?? '';
    if (isDoubted(sentence, start) || DOUBT_BEFORE.test(lastPart(before, /\b(?:with|has)\b/)) || DOUBT_AFTER.test(own))
      return null;
    if (DENIED_AFTER.test(later)) return false;
    if (FAULTED_AFTER.test(after)) return null;
    if (!ANY_NEGATION.test(earlier) && !earlier.includes('non') && !earlier.includes('w/o')) return true;
    if (NEGATED.test(before)) return false;
    // 'No sink, drain or vent' denies three things, and 'No fee, slop sink' one.
    const [list] = NEGATED_LIST.exec(earlier) ?? [];
    if (list && (!list.includes(',') || /\bn?or (?:an? |any )?$/.test(list) || LIST_GOES_ON.test(later))) return false;
    return NO_FITTING.test(earlier) || ANY_NEGATION.test(lastPart(before, FRESH_START)) ? null : true;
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
