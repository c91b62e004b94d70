// Hours, noise, and whether a space is private, shared or a sublet.
import { monthNumber, parseDate } from '#lib/domain/sheets/cells/date';
import { rule } from './rule';
import { pattern } from './sentences';

const ALL_HOURS = String.raw`(?:24 ?[/x-] ?7(?:/365)?|24[ -]?(?:hours?|hrs?\.?|h\b)(?: a day(?:,? (?:7|seven) days a week)?)?|(?:a?round)[ -]the[ -]clock)`;
const ENTRY = String.raw`(?:(?:building|tenant|secured?|key ?card|keyed|keyless|key ?fob|fob|card|key|studio)[ -])*(?:access|entry)`;
const CLOCK = String.raw`(?:\d\d?(?::\d\d)? ?(?:[ap]\.m\b\.?|[ap]m\b|[ap]\b)|\d\d?:\d\d|noon|midnight)`;
const DAY = String.raw`(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*`;
const DAYS = String.raw`(?:${DAY} ?(?:-|to|through|thru) ?${DAY}|m ?- ?(?:f|sat?|sun?)\b|(?:mon|tues?|wed|thu|fri|sat|sun)(?:[a-z]*day)?s?\b|week(?:day|end)s|daily|every day|7 days(?: a week)?)`;
/** With no am or pm, only the days beside them show that these are hours. */
const BARE_HOURS = String.raw`\b(?:[5-9]|1[0-2])(?::[03]0)? ?(?:-|to) ?(?:[1-9]|1[0-2])(?::[03]0)?\b`;
const HOURS = String.raw`(?:${DAYS},? (?:from )?)?(?:${CLOCK}|\d\d?) ?(?:-|to|until) ?${CLOCK}(?:,? (?:on )?${DAYS})?|${DAYS},? ${BARE_HOURS}|${BARE_HOURS},? ${DAYS}`;

const ACCESS = [
  rule(
    /24|clock|hours|any ?time/,
    pattern`(?<![\d/$])\b(?:${ALL_HOURS}[ -](?:${ENTRY}|building\b(?! (?:security|staff|super|manage)))
      |(?:access(?:ible)?(?: hours)?|entry|open|come and go)(?: is| at|:| -)? (?:${ALL_HOURS}|all hours|any ?time))|^24/7\W*$`,
    (_, { isSo }) => ({ allHours: isSo }),
  ),
  rule(
    /access|open|hours/,
    pattern`\b(?:access(?:ible)?(?: hours)?|(?:building|is) open|building hours|^open|^hours)(?:[ :-]|\b(?:is|are|from|only|limited to|between)\b)+((?:${HOURS})(?:(?:,| and| &) (?:${HOURS}))*)|(${HOURS}) access`,
    ([, after, before], mention) =>
      mention.isSo && {
        allHours: false,
        accessHours: (after ?? before)?.replace(/\b(?:mon|tue|wed|thu|fri|sa|su|m(?= ?- ?[fs])|f\b)/g, capitals),
      },
  ),
  rule(
    /access|hours only/,
    String.raw`\b(?:(?:business|daytime|weekday)[ -](?:hours )?(?:access )?only|access (?:is )?(?:only )?(?:during|limited to|in) (?:regular |normal )?business hours|no (?:after[ -]hours|overnight|weekend|night(?:time)?) access)`,
    (_, { isSo }) => isSo && { allHours: false },
  ),
];

const capitals = (day: string) => day.charAt(0).toUpperCase() + day.slice(1);

const SOUND = String.raw`(?:(?:loud|amplified|live|excessive|heavy) (?:noise|music|work|sound|machinery|tools|uses?)|noisy (?:work|uses?|trades|tenants)|noise|music|drums|drumming|power tools)`;
const HOUR = String.raw`(?:${CLOCK}|\d\d?)`;
const TIMES = pattern`(?:,? ?(?:is |are |only |and |or |please )*(?:(?:after|before|until|till|past|between|during|from|on|at|in the) )?
  (?:${HOUR}(?: ?(?:-|to|and) ?${HOUR})?|(?:the )?day(?:time)?|(?:business|work|office) hours|(?:over)?nights?|evenings?|week(?:end|day|night)s?|(?:sun|satur)days?)(?![a-z]))*`;

const NOISE = [
  rule(
    /nois|music|loud|drum|tools|amplif/,
    String.raw`\b(no )?(${SOUND})(?:[ :-]|\b(?:is|are)\b)*(not (?:allowed|permitted|ok)|prohibited|allowed|permitted|ok(?:ay)?\b|fine|welcome|friendly|tolerant|tolerated|no problem|restrictions?|limits?)?(${TIMES})`,
    (match, mention) => {
      const [whole, no, sound = '', verdict = '', times] = match;
      const later = match.input.slice(match.index + whole.length);
      const isDenied = Boolean(no) || !mention.isSo;
      const hasHours = Boolean(times);
      if (/restrict|limit/.test(verdict))
        return sound === 'noise' && { noise: isDenied && !hasHours ? 'allowed' : 'limited' };
      const isBarred = isDenied || /^not|prohibited/.test(verdict);
      if (!isBarred && !verdict) return false;
      if (hasHours) return { noise: 'limited' };
      if (!isBarred) return !/tools/.test(sound) && { noise: 'allowed' };
      // 'No noise' alone may praise a quiet room, and 'No music' is about one kind of work.
      if (sound === 'music' || (sound === 'noise' && !verdict && !/^,? ?please/.test(later))) return false;
      return { noise: /music|drum|tools|excessive|machinery/.test(sound) ? 'limited' : 'barred' };
    },
  ),
  rule(
    /quiet/,
    String.raw`\bquiet (?:(hours):?${TIMES}|(?:uses?|work|tenants|trades|businesses|practices) only)`,
    ([, hours], { isSo }) => isSo && { noise: hours ? 'limited' : 'barred' },
  ),
  rule(
    /noise|loud/,
    String.raw`\b(?:can|free to|ok to) (?:make (?:some )?noise|be loud)(${TIMES})`,
    ([, times], { isSo }) => isSo && { noise: times ? 'limited' : 'allowed' },
  ),
];

const ROOM = String.raw`(?:(?:art(?:ist)?'?s?|work|creative|corner|sunny|bright|loft|ceramics?|photo|music|lockable),? )*(?:studio|office|space|suite|loft|unit|work ?space|workshop|shop|room)\b`;
const DATE = String.raw`\d{4}-\d\d(?:-\d\d)?|\d\d?/(?:\d\d?/(?:\d{4}|\d\d)|\d{4})|(?:\d\d? )?[a-z]{3,9}\.? (?:\d\d?(?:st|nd|rd|th)?,? )?(?:of )?\d{4}`;

/** A month with no year stays unknown, since the text has no date of its own. */
function endOf(text: string) {
  const [, name, number, year] = /^(?:([a-z]+)\.? (?:of )?|(\d\d?)\/)(20\d\d)$/.exec(text) ?? [];
  const month = name ? monthNumber(name) : Number(number);
  if (month >= 1 && month <= 12) return `${year}-${String(month).padStart(2, '0')}`;
  return /^20\d\d-(?:0[1-9]|1[0-2])$/.test(text) ? text : (parseDate(text) ?? undefined);
}

const SUBLET = String.raw`\bsub-?(?:let|lease)\b`;
const A_RIGHT =
  /^(?:[ :-]|\b(?:is|are|not)\b)*(?:allowed|permitted|ok|rights?|clause|prohibited|friendly|it\b|part|out\b|the\b|to\b|with (?:landlord|approval|consent))/;

const TENURE = [
  rule(
    /private|self-contained/,
    String.raw`\b(?<!semi[ -])(?:private|self-contained),? ${ROOM}`,
    (_, { before, after, isSo }) =>
      // 'With a private office' is a room inside it.
      isSo &&
      !/\b(?:with|has|have|plus|and|includes?|including|features|\d|one|two|three)\b/.test(before) &&
      !/^ (?:and|or|\+|for (?:phone )?(?:calls|meetings))/.test(after) && { privacy: 'private' },
  ),
  rule(
    /shar|desk/,
    String.raw`\b(?:shared ${ROOM}(?!:? (?:kitchen|lounge|sink|amenit|for))|(?:studio|space|office|loft) (?:share\b|is shared|to share|shared with)|(?:dedicated|hot) desk\b|not shared\b)`,
    ([words], { before, isSo }) => {
      if (words === 'not shared') return /^\W*$|(?:space|studio|unit|it) is $/.test(before) && { privacy: 'private' };
      if (
        /\b(?:with|has|have|plus|and|includes?|to|(?<!half )of|features|outdoor|roof|kitchen|common|storage)\b/.test(
          before,
        ) ||
        (/(?:room|shop)$/.test(words) && !/\bin an? $/.test(before))
      )
        return false;
      return { privacy: isSo ? 'shared' : 'private' };
    },
  ),
  rule(/sub-?le/, SUBLET, (match, { before, after, isSo }) => {
    if (
      A_RIGHT.test(after) ||
      /\b(?:may|can|cannot|can't|right to|allowed to|able to|free to|allows?|permits?|may not|no|or) $/.test(before) ||
      /^ or /.test(after)
    )
      return false;
    if (!isSo) return { sublet: false };
    const [, date] =
      new RegExp(
        String.raw`\b(?:until|till|through|thru|to|ends?|ending|expir\w+|exp\.?)(?: on| in|:)? (?:the end of )?(${DATE})\b`,
      ).exec(match.input.slice(match.index)) ?? [];
    return { sublet: true, subletUntil: date && endOf(date) };
  }),
  rule(
    /direct/,
    String.raw`\bdirect (?:lease|deal)\b(?! or)`,
    (_, { before, isSo }) => isSo && !/or $/.test(before) && { sublet: false },
  ),
];

export const TERMS = [...ACCESS, ...NOISE, ...TENURE];
