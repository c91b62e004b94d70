// A rule matches a piece of a sentence. Its fact stands only if the other words are known not to change it.
import type { FactKey } from '#lib/domain/facts/facts';
import { CLAUSE_BREAK } from './scope';
import { pattern, type Finding } from './sentences';
import {
  FEATURES,
  HABITS,
  HARMLESS,
  HARMLESS_PHRASES,
  isOwnWord,
  PARTS,
  SHIFTS,
  SPACE,
  SUBJECTS,
  TERM_DATES,
  topicOf,
} from './vocabulary';

/** `text` is as written, and `rest` has blanks for what rules and harmless phrases explain. */
type Stretch = { start: number; end: number; text: string; rest: string; joint: string; findings: Finding[] };
type Clause = Stretch & { items: Stretch[] };

const CLAUSES = new RegExp(`(${CLAUSE_BREAK.source})`);
const ITEMS = /(\b(?:and|with|plus)\b|\bw\/|[&+]| \/ )/;
const WORDS = /a\/c|w\/o|[\p{L}\d$]+(?:'[a-z]+)?/gu;

const THING = new RegExp(String.raw`\b(?:${FEATURES}|${PARTS}|${HABITS})\b`);
/** A thing with up to three words that describe it, which is all that its item says. */
const JUST_A_THING = new RegExp(
  pattern`^\W*(?:(?:amenities|features|highlights|includes|perks|pros|cons|rules): )?(?:(?:it|this|the ${SPACE}|${SPACE}) (?:also )?(?:has|features|offers|includes) )?(?:(?:lots|tons|plenty|walls?) of )?
    (?:(?!(?:in|on|at|by|for|from|to|of|is|are|has|have|offers|features|includes|only|through|via|under|near|not|except)\b)[\w'/"-]+ ){0,4}
    (?:${FEATURES}|${PARTS}|${HABITS})(?: (?:throughout|access|ok|allowed|welcome|everywhere|all day|facing \w+|overlooking (?:\w+ ?){1,3}|on (?:\w+ sides|site|(?:the|each|every) floor)|to the street|down the hall|in (?:the )?(?:building|hall|hallway|${SPACE})))?\W*$`,
);
const OWNS = String.raw`(?:\b(?:with|has|have|features?|featuring|offers?|includes?|including|boasts?)\b|\bw/|:)`;
const PART_THAT_OWNS = new RegExp(
  String.raw`(?<!\b(?:private|sunny|bright|large) (?=room))\b${PARTS}\b(?![ -](?:style|building|studio|workshop|unit))(?:(?! and )[^,])*${OWNS}`,
);
const BELONGS_IN: Partial<Record<FactKey, RegExp>> = { water: /kitchen|pantry/, doorSize: /entr(?:y|ance) with/ };
/** An earlier clause like this may govern the list that follows it. */
const GOVERNS = new RegExp(
  pattern`${OWNS}|^\W*(?:in|on|at|by|for|from|after|before|during|until|starting|as of|per|according)\b|\b(?:says?|said|told|lacks?|missing|add|install|bring|provide|build|use|share)s?\b`,
);
/** A clause like this says something of its own, whatever its other words. */
const STANDS_ALONE = new RegExp(pattern`^\W*(?:and |just |only )?(?:
  (?:steps|minutes|blocks?|(?:\d+|one|two|three|a few)[ -](?:min\w*|blocks?)(?: walk)?) (?:from|to)\b|(?:near|close to) (?:the )?(?:\w+ )?(?:trains?|subway|ferry|park)
  |(?:perfect|ideal|great|good) for\b|(?:\d+[ -](?:year|month)|month[ -]to[ -]month|flexible)[a-z -]{0,14}$|(?:can be upgraded|upgrade?able|expandable)(?: to \d|\W*$)|available (?:\w+ \d|\d)|(?:call|text|email|dm)\b(?!.*\b(?:for|to|first|ahead|about)\b)|\$[\d,]+\W*$)`);
/** A consequence, or one more item of a list. */
const MOVES_ON = /^ (?:so |(?:and|plus) (?:an?|lots of|plenty of|tons of) (?:[\w-]+ ?){1,4}\W*$)/;
const LIMITS = /\b(?:only|not|(?<!^ so )no|never|except|but|it|they|that|say|says|told|hear|far|long|to speak)\b|n't/;
/** A new statement, as in 'There is a sink and the windows are huge'. */
const ANOTHER_STATEMENT = new RegExp(String.raw`^ the (?:${FEATURES}|${PARTS}) (?:is|are|has|have|faces?)\b`);
const IS_A_SPACE = new RegExp(String.raw`\b(?:${SPACE}|building|floor|block)\W*$`);
const OF_ALL =
  /\b(?:all|both|each)\b(?! (?:day|sides|floor))|\b(?:negotiable|optional|possible|request|soon|planned|tbd)\W*$/;
/** One of several, which may not be this one. */
const A_NAMED_UNIT = new RegExp(
  String.raw`\b${SPACE} a(?: (?:has|is|comes|features|offers)\b|:)|\bthe shop has|\balso available`,
);
const BUILDING_THAT_OWNS = new RegExp(
  String.raw`\bin(?:side)? an? (?:[\w-]+ ){0,3}(?:building|warehouse|factory) ${OWNS}`,
);
const TWO_DENIALS = /(?:\b(?:not|never)|n't) (?:\w+ )?(?:without|lack|no\b)/;
const PREDICATE = /\b(?:is|are|were|will|all|both|to be|coming|available|in|on|at|by|for|upon)\b/;
/** 'Space for a sink' and 'use it as a private office' name what is not there. */
const A_PURPOSE = /(?<!wired )\b(?:for|as|into) (?:(?:an?|the|your) )?(?:\w+ )?$/;

const blank = (text: string) => ' '.repeat(text.length);
const overlaps = (a: { start: number; end: number }, b: typeof a) => a.start < b.end && b.start < a.end;

const explainedBy = (finding: Finding) => finding.explained ?? [finding];

/** Two rules that read the same words do not vouch for each other: 'Music OK after 6' limits noise, and allows no trade. */
const areRivals = (a: Finding, b: Finding) =>
  topicOf(a.key) !== topicOf(b.key) &&
  explainedBy(a).some((span) => explainedBy(b).some((other) => overlaps(span, other)));

function split(whole: Stretch, breaks: RegExp): Stretch[] {
  if (!breaks.test(whole.rest)) return [whole];
  const parts = whole.rest.split(breaks);
  const stretches: Stretch[] = [];
  for (let index = 0, from = 0; index < parts.length; index += 2) {
    const joint = parts[index - 1] ?? '';
    from += joint.length;
    const to = from + (parts[index] ?? '').length;
    const span = { start: whole.start + from, end: whole.start + to };
    const [text, rest] = [whole.text.slice(from, to), whole.rest.slice(from, to)];
    if (/[\p{L}\d]/u.test(text))
      stretches.push({
        start: span.start,
        end: span.end,
        text,
        rest,
        joint,
        findings: whole.findings.filter((one) => overlaps(one, span)),
      });
    from = to;
  }
  return stretches;
}

function clausesOf(text: string, findings: Finding[]): Clause[] {
  let rest = text.replace(HARMLESS_PHRASES, blank);
  if (findings.some(({ key }) => key === 'sublet')) rest = rest.replace(TERM_DATES, blank);
  for (const { start, end } of findings.flatMap(explainedBy))
    rest = rest.slice(0, start) + blank(rest.slice(start, end)) + rest.slice(end);
  const whole = { start: 0, end: text.length, text, rest, joint: '', findings };
  return split(whole, CLAUSES).map((clause) => Object.assign(clause, { items: split(clause, ITEMS) }));
}

/** 'Shared' and 'in the hall' may be said of both things in 'shared sink and spray booth'. */
const MAY_BE_SHARED = /^(?:ventilation|floorDrain)$/;

function isKnown({ items }: Clause, finding: Finding) {
  return items.every((item) => {
    const isOwn = item.findings.includes(finding);
    const lenders = isOwn || MAY_BE_SHARED.test(finding.key) ? [] : item.findings;
    const isKnownWord = (word: string) =>
      HARMLESS.has(word) ||
      isOwnWord(finding, word) ||
      (!word.startsWith('building') && lenders.some((other) => isOwnWord(other, word)));
    if ((item.rest.match(WORDS) ?? []).every(isKnownWord)) return true;
    if (isOwn || SHIFTS.test(item.text) || speaksOf(item, finding)) return false;
    const followsVerb = item.start > finding.start && /\b(?:is|are|has|have)\b|'s\b/.test(items[0]?.text ?? '');
    return JUST_A_THING.test(item.text) || (followsVerb && ANOTHER_STATEMENT.test(item.text));
  });
}

const speaksOf = ({ rest }: Stretch, { key }: Finding) =>
  /^(?:ceiling|water|ventilation|access|noise|stepFree)$/.test(topicOf(key)) && SUBJECTS[topicOf(key)].test(rest);

const hasOwnSubject = (clause: Clause, finding: Finding) =>
  !speaksOf(clause, finding) &&
  (clause.findings.length > 0 || clause.items.slice(0, 1).some(({ text }) => JUST_A_THING.test(text)));

const isMoreOf = ({ findings, text }: Clause, { key }: Finding) =>
  findings.length > 0
    ? findings.every((other) => topicOf(other.key) === topicOf(key))
    : !THING.test(text) && !STANDS_ALONE.test(text);

function isHarmlessBefore(clause: Clause, finding: Finding) {
  if (isKnown(clause, finding)) return true;
  if (SHIFTS.test(clause.rest) || GOVERNS.test(clause.rest) || speaksOf(clause, finding)) return false;
  return (
    clause.findings.length > 0 ||
    THING.test(clause.text) ||
    IS_A_SPACE.test(clause.text) ||
    STANDS_ALONE.test(clause.text)
  );
}

function isHarmlessAfter(clause: Clause, finding: Finding, isNext: boolean) {
  if (isKnown(clause, finding) || STANDS_ALONE.test(clause.text)) return true;
  if (!/^(?:ceiling|load)$/.test(topicOf(finding.key)) && OF_ALL.test(clause.rest)) return false;
  // 'Sink, vent and drain to be added' and 'Sink, vent, all on the wish list' end by speaking of the whole list.
  const last = clause.items.at(-1);
  const closesList =
    /^\W*(?:and|or|all|both|none|neither|which|these|those)\b/.test(clause.text) || clause.items.length > 1;
  const isOwnBusiness = clause.findings.length > 0 && clause.findings.every((other) => isKnown(clause, other));
  if (closesList && last && !isOwnBusiness && (PREDICATE.test(last.rest) || SHIFTS.test(last.rest))) return false;
  if (clause.joint === ',' && MOVES_ON.test(clause.text) && !LIMITS.test(clause.text) && !SHIFTS.test(clause.text))
    return !speaksOf(clause, finding);
  if (isNext || /but|though|however/.test(clause.joint)) return hasOwnSubject(clause, finding);
  return !speaksOf(clause, finding);
}

/** A test of whether each finding of a sentence may be published. */
export function accountFor(sentence: string, findings: Finding[]): (finding: Finding) => boolean {
  if (A_NAMED_UNIT.test(sentence) || TWO_DENIALS.test(sentence)) return () => false;
  const usual = clausesOf(sentence, findings);
  return (finding: Finding) => {
    const allies = findings.filter((other) => !areRivals(finding, other));
    const clauses = allies.length < findings.length ? clausesOf(sentence, allies) : usual;
    const first = clauses.findIndex((clause) => clause.findings.includes(finding));
    const last = clauses.findLastIndex((clause) => clause.findings.includes(finding));
    const earlier = sentence.slice(0, finding.start);
    if (BUILDING_THAT_OWNS.test(earlier) && !isOwnWord(finding, 'building')) return false;
    if (PART_THAT_OWNS.test(earlier) && !BELONGS_IN[finding.key]?.test(earlier)) return false;
    if (A_PURPOSE.test(earlier) && !/^(?:use|process|cost|floorLoad|sublet|freightPounds)/.test(finding.key))
      return false;
    return clauses.every((clause, at) => {
      if (at < first) return isHarmlessBefore(clause, finding);
      if (at <= last) return isKnown(clause, finding);
      // Until the sentence turns to another thing, it is still speaking of this one.
      const isNext = clauses.slice(last + 1, at).every((between) => isMoreOf(between, finding));
      return isHarmlessAfter(clause, finding, isNext);
    });
  };
}

/** Whether a heading, such as 'Features:', leaves the lines under it as they are. */
export const isHarmlessHeading = (heading: string, finding: Finding) =>
  clausesOf(heading, []).every((clause) => isKnown(clause, finding));
