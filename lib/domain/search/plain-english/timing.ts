import { casual } from 'chrono-node/en';
import { addDays, daysBetween } from '#lib/domain/calendar';
import { MAX_TERM_MONTHS, type Filters } from '#lib/domain/listings/filters';
import { findArea } from '#lib/domain/places/geography';
import { STREET_KIND } from './addresses';
import { MONTH, SPACE, WANTS } from './words';
import { isFiller } from './filler';
import { negationOf } from './negation';
import { numberOf, SMALL_NUMBER } from './numbers';
import { pattern, type Found, type Sentence } from './sentence';

// In 'March 15 people' and 'March, 10 desks' the number is not the day.
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?(?![,.]?\d|[ -]?(?:k|x|people|person|desk|month|year|min))`;
const CALENDAR = String.raw`(?:(?:the )?(?:${DAY}|first) (?:of )?)?${MONTH}(?:\.? ?(?:${DAY}|first))?(?:,? 20\d\d(?! ?(?:sf|sq|\/|a month)))?(?! (?:${STREET_KIND})\b)`;
const PART = '(?:(?:the )?(?:early|mid(?:dle of)?|late|end of|(?:beginning|start|first|month) of)[ -])?';
const date = (name: string) =>
  String.raw`(?<${name}Part>${PART})(?<${name}>${CALENDAR}|\d{1,2}/\d{1,2}(?:/\d{2,4})?|\d{4}-\d\d-\d\d|q[1-4](?: 20\d\d)?|next (?:week|month|year)|(?:with)?in (?:${SMALL_NUMBER}|a) (?:day|week|month)s?)`;
const MOVES =
  '(?:mov(?:e|ing)[ -]?in|mov(?:e|ing)|start(?:s|ing)?|avail(?:able)?|begin(?:s|ning)?|commenc\\p{L}+|occupancy|possession|lcd|ready|needed|need it|in by)(?: date)?:?';
const MOVE_IN = pattern(
  `(?<lead>(?:${MOVES} )?(?:(?:on|by|in|from|for|as of|as (?:early|soon) as|around|before|no later than) )?)${date('from')}` +
    `(?:(?: ?[-–] ?| (?:to|until|till?|through|thru) )${date('to')})?(?<tail> (?:move[ -]?in|start|occupancy)(?: date)?)?`,
);
/** What a date follows when it is an end, a visit, an event or somebody's name. */
const IS_OTHER_DATE =
  /\b(?:(?:(?<=^|[.!?] )between(?: \p{L}+ and)?|until|till?|through|thru|since|ends?|ending|after|last|lxd|exp(?:ires|iration|iry)?|posted|updated?|thanks|thank you|thx|best|regards|cheers|sincerely|i['’]?m|i am|name['’]?s)[,:!.]? |(?:(?:and|to|be|hit) \d+|tour|visit|view|see|meet|call|reply|respond|decide|show|exhibition|fair|wedding|deadline|due|away|back|out|closes|closing|sold)(?:s|ing)?(?: (?:it|me|us|them|places|spaces|is|coming|up))* )$/iu;
const NOT_UNTIL = /(?:n['’]?t|not) (?:be able to )?(?:move(?: in)?|start|need (?:it|one|the \w+)) (?:until|till?) $/i;
const NAMES_THE_MOVE = /move[ -]?in|start|begin|occupancy/i;
const LONG_AGO = /^,? (?:of )?(?:19\d\d|last year)/i;
/** A date that is this far behind means now, and not next year. */
const JUST_PASSED_DAYS = 31;

const QUARTERS = ['January', 'April', 'July', 'October'];

const firstOfNextMonth = (day: string) => `${addDays(`${day.slice(0, 7)}-28`, 4).slice(0, 7)}-01`;

function dayOf({ groups }: Found, name: 'from' | 'to', after: string, today: string): string | undefined {
  const typed = (groups[name] ?? '').replace(/^q(\d)/i, (_, quarter: string) => QUARTERS[Number(quarter) - 1] ?? '');
  const isRelative = /^(?:next|in|within) /i.test(typed);
  // chrono takes 'Feb' alone for another word.
  const start = casual.parse(typed.replace(/^[a-z]{3}$/i, 'in $&'), new Date(`${isRelative ? today : after}T12:00`), {
    forwardDate: true,
  })[0]?.start;
  if (!start) return undefined;
  const [year, month, day] = (['year', 'month', 'day'] as const).map((unit) =>
    String(start.get(unit)).padStart(2, '0'),
  );
  if (/^next year/i.test(typed)) return `${year}-01-01`;
  if (isRelative ? !/^next month/i.test(typed) : start.isCertain('day')) return `${year}-${month}-${day}`;

  const [first, part = ''] = [`${year}-${month}-01`, groups[`${name}Part`]];
  if (/mid/i.test(part)) return `${year}-${month}-15`;
  return /late|end/i.test(part) || name === 'to' ? addDays(firstOfNextMonth(first), -1) : first;
}

/** 'May', 'mar' and '3/4' are other things too, so they need a day or a word of moving beside them. */
function isDate({ groups: { lead = '', tail, from = '', fromPart, to } }: Found): boolean {
  if (/^\d+\/\d+$/.test(from)) return from !== '24/7' && Boolean(lead || tail || to);
  if (/^(?:may|[a-z]{3,4})$/i.test(from) && !/^ju(?:ne|ly)$/i.test(from))
    return Boolean(lead || tail || to || fromPart);
  return true;
}

const IS_A_REQUEST = new RegExp(
  String.raw`\b(?:${SPACE}|${WANTS}|like|sign|commit(?:ting)?|start(?:ing)?|opening|arriv\w+|land(?:ing)?|time(?:line|frame)|timing|target|dates?|moving|relocating|sublet|lease|rent|something|anything)\b|\d{3}|\d ?(?:k|ppl|people|desks)`,
  'i',
);

/** Whether a time ends a run of prose that asks for nothing, as in 'it gets hot in July'. */
function isInPassing(sentence: Sentence, found: Found): boolean {
  const clause = sentence.clauseBefore(found).trim();
  const words = clause.split(' ');
  const endsInPlace = [1, 2, 3].some((count) => findArea(words.slice(-count).join(' ')));
  const isProse = words.length > 2 || (sentence.clauseAt(found)?.stance === 'unsure' && !words.every(isFiller));
  return clause !== '' && isProse && !IS_A_REQUEST.test(clause) && !endsInPlace;
}

function isOtherDate(sentence: Sentence, found: Found): boolean {
  const { lead = '', tail = '' } = found.groups;
  const [before, after] = [sentence.before(found), sentence.after(found)];
  if (NOT_UNTIL.test(before) || /^mov(?:e|ing[ -]?in)/i.test(lead) || /mov/i.test(tail)) return false;
  // 'August Design Co.'
  const isName =
    /^\p{L}+$/u.test(found.text) && /^(?: \p{Lu}\p{L}+){0,2} (?:Co|Inc|LLC|Design|Group|here)\b/u.test(after);
  const isLoose =
    (/^(?:in |on )?$/i.test(lead) || (sentence.clauseAt(found)?.stance === 'unsure' && /^by /i.test(lead))) &&
    !tail &&
    isInPassing(sentence, found);
  return isName || isLoose || IS_OTHER_DATE.test(before) || LONG_AGO.test(after);
}

function takeMoveIn(sentence: Sentence, today: string): Filters {
  const dates = sentence
    .find(MOVE_IN)
    .filter(
      (found) =>
        (isDate(found) || NOT_UNTIL.test(sentence.before(found))) &&
        !isOtherDate(sentence, found) &&
        !negationOf(sentence, found),
    );
  // 'We open in September, so a July 1 start.'
  const isNamed = ({ groups }: Found) => NAMES_THE_MOVE.test(`${groups.lead}${groups.tail ?? ''}`);
  const stays = dates.flatMap((found): Filters[] => {
    const isLesser = /^in $/i.test(found.groups.lead ?? '') && dates.some(isNamed);
    if (isLesser || (!isNamed(found) && sentence.givesWay(found, dates))) return [];
    const from = dayOf(found, 'from', addDays(today, -JUST_PASSED_DAYS), today);
    if (!from || from < addDays(today, -JUST_PASSED_DAYS * 2)) return [];
    sentence.take(found);
    const moveIn = from < today ? today : from;
    const to = found.groups.to && dayOf(found, 'to', from, today);
    if (!to && /^for the month of /i.test(found.text)) return [{ moveIn, termMonths: 1 }];
    const months = to ? Math.round(daysBetween(moveIn, to) / 30.4) : 0;
    // 'Move in March to April' is a window, and 'a sublet from March to June' a term.
    if (to && /mov|start/i.test(`${found.groups.lead}${found.groups.tail}`) && months <= 3) return [{ moveIn: to }];
    return [{ moveIn, termMonths: months > 0 && months <= MAX_TERM_MONTHS ? months : undefined }];
  });
  // Of 'March 1 or April 1', the later rules out less.
  return stays.toSorted((a, b) => String(b.moveIn).localeCompare(String(a.moveIn)))[0] ?? {};
}

const LEASE = '(?:lease|sub-?let|sub-?lease|term|rental|commitment|contract|deal|agreement)s?';
const MONTH_TO_MONTH = pattern(
  `(?:month[ -](?:to|2|by)[ -]month|m[2t]m|mo[ -]to[ -]mo)(?: ${LEASE}| basis)?|(?:monthly(?: rolling)?|rolling(?: monthly)?) (?:lease|term|basis|contract)|(?<=(?:rent|lease)(?:s|d|ed|ing)? )by the month(?! of)`,
);
const LENGTH = pattern(
  String.raw`(?<![\d$][,.]?)(?<lead>(?:(?:for|${LEASE}(?: length| term)?(?: of| for|:)?) )?(?<bound>(?:at least|min(?:imum)?(?: of)?|up to|max(?:imum)?(?: of)?|no (?:more|longer) than|under|about|around) )?)` +
    String.raw`(?:${SMALL_NUMBER}(?: ?[-–] ?| to | or ))?(?<length>${SMALL_NUMBER}|(?<!(?:\d|k|dollars|foot|ft|sf) )a)(?<plus>\+)?[ -]?(?<unit>months?|mos?|years?|yrs?)(?:[ -]long)?(?<tail>(?: (?:min(?:imum)?|max(?:imum)?|or (?:less|more|longer)))?(?:(?: (?:direct|commercial|office|studio|initial|fixed))? ${LEASE})?)`,
);
const YEARLY = pattern(`(?:annual|yearly|year[ -]?long) ${LEASE}`);
const IS_NO_TERM =
  /^(?: (?:of )?(?:free|rent|deposit|security|up ?front|notice|ago|old|in business|experience|from now|running|now|of|as|in(?= and|,))\b|['’])/i;
const HAS_BEEN =
  /\b(?:(?:been|in business)(?: [^ ,.]+){0,3}|last|past|first|every|in|within|after|(?<!(?:ok|okay|fine|happy|good) )with|over|of|spent|almost|nearly|searching|hunting) $/i;

function monthsOf(sentence: Sentence, found: Found): number | undefined {
  const { lead = '', bound = '', length = '', plus, unit = '', tail = '' } = found.groups;
  const namesLease = new RegExp(LEASE, 'i').test(lead + tail + sentence.after(found).split(' ', 3).join(' '));
  const isOtherTime =
    (IS_NO_TERM.test(sentence.after(found)) && !/(?:prefer|want|like|do) $/i.test(sentence.before(found))) ||
    HAS_BEEN.test(sentence.before(found));
  // '20 years in NYC' and '6 years painting' tell how long they have been at it.
  const isCareer =
    !lead &&
    /^y/i.test(unit) &&
    /^ (?:in|at(?! (?:the )?(?:most|least))|here|(?!starting|beginning)\p{L}{2,}ing)\b/iu.test(sentence.after(found));
  const isTenure =
    /^y/i.test(unit) &&
    sentence.clauseAt(found)?.stance === 'unsure' &&
    /\b(?:in|at) /i.test(sentence.clauseBefore(found));
  if ((isCareer || isTenure) && !namesLease) return;
  if (!namesLease && (isOtherTime || isInPassing(sentence, found) || (length === 'a' && !/^for/i.test(lead)))) return;
  const months = Math.round(numberOf(length) * (/^y/i.test(unit) ? 12 : 1));
  if (!months || months > (/^y/i.test(unit) ? MAX_TERM_MONTHS : 120)) return;

  const refusal = negationOf(sentence, found);
  // Someone who stays at least three years can also sign for five.
  const isOpenEnded = plus || /least|min|or (?:more|longer)/i.test(bound + tail);
  if (refusal || isOpenEnded) return void sentence.setAside(refusal ?? found);
  sentence.take(found);
  return months;
}

function takeTerm(sentence: Sentence): number | undefined {
  const fixed = (expression: RegExp, months: number) =>
    sentence.find(expression).flatMap((found) => {
      const refusal = negationOf(sentence, found);
      if (refusal) sentence.setAside(refusal);
      else sentence.take(found);
      return refusal ? [] : months;
    });
  const terms = [...fixed(MONTH_TO_MONTH, 1), ...fixed(YEARLY, 12)];
  terms.push(...sentence.find(LENGTH).flatMap((found) => monthsOf(sentence, found) ?? []));
  // Of several that would do, the longest rules out the fewest spaces.
  return terms.length > 0 ? Math.max(...terms) : undefined;
}

/** When the tenant moves in, and for how long. */
export function takeTiming(sentence: Sentence, today: string): Filters {
  const stay = takeMoveIn(sentence, today);
  return { ...stay, termMonths: takeTerm(sentence) ?? stay.termMonths };
}
