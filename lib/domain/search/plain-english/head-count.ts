import { LARGEST_TEAM, type Amount } from './amounts';
import { isTold } from './clauses/clause';
import { numberOf, SMALL_NUMBER } from './numbers';
import { pattern, Sentence, TAKEN, type Found } from './sentence';
import { anyOf, FIRM, WE } from './words';

const ABOUT = `(?:${anyOf('now currently like about around roughly just only up_to down_to maybe already still usually')} ){0,2}`;
const COUNT = String.raw`(?<![\d$][,.]?)(?<count>${SMALL_NUMBER})(?:(?: ?[-–] ?| to | or )(?<most>${SMALL_NUMBER}))?(?![,.]\d|%)`;
const PEOPLE = `(?:(?:full|part)[ -]time )?${anyOf('people persons? ppl employees? staff(?:ers)? folks ftes? engineers attorneys lawyers developers designers architects colleagues teammates team_members full[_-]timers (?:co-?)?founders(?!_(?:live|commute)) on_(?:payroll|staff)')}`;
/** A count with no noun ends its phrase, so that 'we are 3 years in' is none. */
const COUNTS_THEM = String.raw`(?: ${PEOPLE}| strong|(?=$|[,.;!?)]| (?:now|today|and|but|so|with|in total|total|at|right now|plus)\b))`;

/** The ways to say how many they are. Any other number of people in a story is somebody else's. */
const THEY_ARE = [
  `(?:${FIRM}|studio|shop|office|branch) of ${ABOUT}${COUNT}(?![ -]?(?:years|months|sf|sq|ft|feet|k\\b))`,
  `${COUNT}(?:[ -](?:person|people|man|woman|attorney|employee)(?= (?:\\S+ ){0,3}(?:${FIRM}|studio|shop|operation|brand|label))|-person|(?<!one|\\b1) of us(?! (?:live|commute|bike|take|have kids|are (?:in|from))))`,
  `(?:we['’]re|we are|we number|(?:team|head ?count|staff) (?:is|(?:is|stands|sits) at)|(?:grown|grew|shrunk|expanded|doubled|down|up|brings us)(?: from \\w+)? to) ${ABOUT}${COUNT}${COUNTS_THEM}`,
  `(?:(?:we|i|our \\w+(?= is)|${FIRM}) ${ABOUT}(?:have|has|is|employs?|with)|(?<=${WE} an? [^,.]{1,40})with|we['’]ve got|sending|there (?:are|will be)) ${ABOUT}${COUNT} ${PEOPLE}`,
  `(?<=quoted .{1,24})for ${COUNT} (?:desks|${PEOPLE})`,
  `(?<=(?:going|growing|expanding) )from ${COUNT}(?= ${PEOPLE})`,
  `(?<=our )${COUNT}(?: \\S+){0,2} ${PEOPLE}(?! (?:live|commute|come|who))`,
].map(pattern);
const AND_THEM = pattern(
  `(?:me|myself),? (?:and|plus|\\+) (?:(?:my )?${COUNT}|an?|my) (?:\\S+[ -]time )?(?:${PEOPLE}|others?|assistants?|associates?|interns?|freelancers?|contractors?)`,
);
const AND_MORE = new RegExp(`^ (?:and|plus) ${COUNT} (?:\\w+ )?${PEOPLE}`, 'i');
const ATTEND = pattern(
  `${COUNT}(?: ${PEOPLE}| of (?:us|them|whom))? (?:(?:are|will be|would be|ever|actually|usually) )*(?:comes? in|in (?:the office|on|at)|on[ -]?site|in person|here\\b|(?:here |based )?in (?:nyc|new york))`,
);
const GROW = pattern(
  String.raw`(?:(?:grow\w*|going|head\w+|expand\w*|scal\w+|hiring(?: up)?|get) to|(?:to|will|we['’]ll|should) (?:be|reach|hit)|expect\w*) ${ABOUT}${COUNT}(?= ${PEOPLE}|$|[,.;!?)]| (?:by|within|in|next|this|soon|over|after|once|when)\b)|(?<=[,(] ?(?:and |but )?${ABOUT})${COUNT.replaceAll(/<(count|most)>/g, '<$1Later>')}(?= (?:${PEOPLE} )?(?:by|within|next)\b)`,
);

const IS_OVER = /\b(?:was|were|had|used to|started|began|founded|shar\w+|teach\w*|serv\w+|host\w*|built for|fits?)\b/i;
const IS_ELSEWHERE =
  /^(?:(?! and )[^,.;]){0,16}\b(?:worldwide|globally|nationwide|across|remote|in all|overall|abroad)\b/i;

function countOf({ groups }: Found): { min: number; max: number } {
  const min = numberOf(groups.count ?? groups.countLater ?? '1');
  return { min, max: numberOf(groups.most ?? groups.mostLater ?? String(min)) };
}

/**
 * The amounts, with the head count settled from the whole text. The number that the space is asked for comes first,
 * then those who come in, then the number that they are, up to the number that they will grow to.
 */
export function withHeadCount(sentence: Sentence, amounts: Amount[]): Amount[] {
  const asked = amounts.filter(({ measure }) => measure === 'people');
  if (asked.some(({ isFinal }) => isFinal)) return amounts;
  const whole = new Sentence(sentence.text);
  const find = (expression: RegExp) =>
    whole.find(expression).filter((found) => {
      const before = sentence.text.slice(sentence.clauseAt(found)?.start, found.start);
      return countOf(found).max <= LARGEST_TEAM && !IS_OVER.test(before) && !IS_ELSEWHERE.test(whole.after(found));
    });

  const told = THEY_ARE.flatMap(find).filter((found) => {
    const clause = sentence.clauseAt(found);
    return clause && (isTold(clause) || sentence.open[found.end - 1] !== TAKEN);
  });
  const [last] = told.toSorted((a, b) => b.start - a.start);
  const [withMe] = find(AND_THEM);
  const attending = find(ATTEND).findLast((each) => last ?? asked[0] ?? /york|nyc/i.test(each.text));
  const found = attending ?? withMe ?? (asked[0] ? undefined : last);
  // 'Me and two others', '9 attorneys and 6 staff'.
  const more = found && found === last ? AND_MORE.exec(whole.after(found))?.groups?.count : undefined;
  const besides = more ? numberOf(more) : found && found === withMe ? 1 : 0;
  const count = found ? countOf(found) : asked[0]?.figure ? { min: asked[0].figure, max: asked[0].figure } : undefined;
  if (!count) return amounts;

  const growth = attending ? undefined : find(GROW).findLast((each) => countOf(each).max > count.max);
  for (const used of [found, growth]) if (used) sentence.take(used);
  const [min, max] = [count.min + besides, growth ? countOf(growth).max : count.max + besides];
  return [...amounts.filter(({ measure }) => measure !== 'people'), { measure: 'people', min, max }];
}
