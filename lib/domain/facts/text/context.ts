// What the sentences around one do to its facts.
import type { FactKey } from '#lib/domain/facts/facts';
import { remember } from '#lib/domain/remember';
import { isHarmlessHeading } from './account';
import { pattern, plainOf, sentencesOf, type Finding } from './sentences';
import { FAULTS, SHIFTS, SPACE, SUBJECTS, topicOf } from './vocabulary';

type Cues = ReturnType<typeof cuesOf>;
/** A sentence in its place. `isElsewhere` where the text has turned to another space or time. */
export type Passage = { sentence: string; cues: Cues; heading?: string; isElsewhere: boolean; isTakenBack: boolean };

const SPACES = String.raw`(?:${SPACE}|building|location|one|floor|propert(?:y|ie))s?\b`;
const TURNS_AWAY = new RegExp(pattern`\b(?:
  (?:other|another|second|larger|bigger|smaller|adjacent|adjoining|neighbou?ring|sister|nearby|old|previous|last) (?:(?!floor)[\w,-]+ ){0,3}(?<!second )${SPACES}
  |(?<!there(?:'s| is) )${SPACES} (?:next door|upstairs|downstairs|across|down the)|also (?:available|for rent|renting|listing)|we also (?:have|rent|offer) an?
  |(?:i'm|i am|we're|we are) (?:looking for|seeking) an? (?:\w+ ){0,2}${SPACE}|^(?:wanted|iso)\b
  |promis\w+|for an? (?:extra|additional) (?:\S+ ){1,4}you|(?:premium|upgraded|higher) (?:plan|tier|membership)|what(?:'s| is) (?:coming|planned|nearby)|wish ?list|(?:after|once) (?:the )?(?:renovation|construction|work)|(?:renovations?|upgrades|improvements|build-?out) (?:is |are )?(?:planned|start|begin|coming|under ?way))`);
const TURNS_BACK = new RegExp(String.raw`^\W*(?:this|our) (?:\w+ )?${SPACES}`);
/** A remark on the sentence before, which has no subject of its own. */
const REMARK = /^\W*(?:[a-z]+\W+){0,2}?(?:it|that|they|those|these|yours|both|all (?:of )?(?:this|that|these))\b/;
/** 'It' is as often the space itself, but these can only be what was just named. */
const POINTS_BACK =
  /^\W*(?:that|those|they|which|both|neither|none)\b(?!(?:'s| is|'re| are)? (?:it|all|right|why|great|huge|new|included)\b| (?:heat|elec|water|wood))/;
const OF_SEVERAL = /^\W*(?:both|neither|none|those|these|all)\b/;
const QUALIFIES =
  /\b(?:not|only|but|will|was|were|used to|soon|coming|extra|fee|shared|next|other|basement|lobby|hall\w*|planned|belongs?|needs?)\b|n't/;
const A_PROVISO = new RegExp(pattern`^\W*(?:
  (?:but|except|only|unless|if|once|when|provided|subject to|pending|as long as|starting|upon|just not|not (?:yet|on|in|for|during|after|until|anymore|really))\b
  |(?:well|sort of|kind of|almost|nope|maybe|in theory|allegedly|eventually|(?:coming )?soon|tb[dc]|(?:week|sun|satur)\w+ (?:only|excepted)|(?:by|on) (?:request|appointment|arrangement)|for an? (?:\w+ )?fee)\b)`);

const takesBack = (next: string) =>
  A_PROVISO.test(next) ||
  POINTS_BACK.test(next) ||
  (REMARK.test(next) && (QUALIFIES.test(next) || FAULTS.test(next))) ||
  /kidding/.test(next);

/** Words that sit ill with a fact, though no rule reads them. */
const AT_ODDS: [FactKey, RegExp][] = [
  ['cost:heat', /\bheat(?:ing)? is electric\b/],
  [
    'allHours',
    /\b(?:(?:is|are|gets?) locked|locks? (?:up|at)|clos(?:es|ed)|close (?:at|the)|curfew|no (?:access|entry)|out by)\b/,
  ],
  [
    'stepFree',
    /\b(?<!\b(?:no|zero|without|or) )(?:steps?|stairs?|staircase|ladder|stoop|flights?)\b(?![ -]free| (?:from|to|away|into))/,
  ],
];
/** In 'Planned: sink; vent; drain' the label is for every item. */
const A_LABEL =
  /^[a-z' ]*(?:planned|soon|wish|not |near|other|option|request|upgrade|need|shared|common|building)[a-z' ]*(?=:)/;

const cuesOf = remember((sentence) => {
  const plain = plainOf(sentence);
  return {
    plain,
    takesBack: takesBack(plain) ? (OF_SEVERAL.test(plain) ? 3 : 1) : 0,
    turnsAway: TURNS_AWAY.test(plain),
    turnsBack: TURNS_BACK.test(plain),
    isShifted: SHIFTS.test(plain) || /upgrad|expand/.test(plain),
    isFault: FAULTS.test(plain) && !plain.includes('includ'),
    atOdds: AT_ODDS.filter(([, words]) => words.test(plain)).map(([key]) => key),
    label: plain.includes(':') ? A_LABEL.exec(plain)?.[0] : undefined,
  };
});

/** Such a heading is read with each short line under it. */
const A_VERDICT =
  /^(?:rent includes|(?:not )?(?:included(?: in (?:the )?rent)?|allowed|permitted)|prohibited)(?: uses)?:/i;
const A_HEADING = new RegExp(
  pattern`:\W*$|^(?:coming soon|planned|wish ?list|nearby|not (?:allowed|included|available))[a-z ]{0,20}$
    |^(?:(?:about |in )?the )?(?:building|neighbou?rhood|area|other|shared|common|optional)(?: (?:features|amenities|highlights|details|units|extras))?$`,
  'i',
);

export function passagesOf(text: string): Passage[] {
  const passages: Passage[] = [];
  let heading: { plain?: string; verdict?: string; hasLines: boolean } | undefined;
  let isElsewhere = false;
  const add = (sentence: string, above?: string) => {
    const cues = cuesOf(sentence);
    if (cues.takesBack) for (const before of passages.slice(-cues.takesBack)) before.isTakenBack = true;
    if (cues.turnsBack) isElsewhere = false;
    passages.push({ sentence, cues, heading: above, isElsewhere, isTakenBack: false });
    isElsewhere ||= cues.turnsAway;
    return cues;
  };

  for (const line of text.split('\n')) {
    const item = line.replace(/^\W+/, '').trim();
    const isHeading = A_HEADING.test(item);
    // A blank line ends a list.
    if (!item && heading?.hasLines) [heading, isElsewhere] = [undefined, false];
    if (item && heading) heading.hasLines = true;
    if (item && heading?.verdict && !isHeading && item.split(' ').length <= 3) add(`${heading.verdict} ${item}`);
    let label: string | undefined;
    for (const sentence of sentencesOf(line)) {
      const cues = add(sentence, label ?? heading?.plain);
      label = /[.!?]$/.test(sentence) ? undefined : (cues.label ?? label);
    }
    if (isHeading)
      heading = { plain: passages.at(-1)?.cues.plain, verdict: A_VERDICT.exec(item)?.[0], hasLines: false };
  }
  return passages;
}

const OF_A_HEADING = /\b(?:about|description|what|info|overview|key|terms|summary|facts|more|basics)\b/g;

export const isInContext = ({ heading, isElsewhere, isTakenBack }: Passage, finding: Finding) =>
  !isElsewhere && !isTakenBack && (!heading || isHarmlessHeading(heading.replace(OF_A_HEADING, ''), finding));

/** What is said of this space and of today can gainsay a fact, even where it cannot be published itself. */
export const isOfHere = ({ isElsewhere, heading, cues }: Passage) => !isElsewhere && !heading && !cues.isShifted;

/** Whether any sentence says that the thing is out of order, or is otherwise at odds with it. */
export const isGainsaid = ({ key, value }: Finding, passages: Passage[]) =>
  value !== false &&
  value !== 'none' &&
  passages.some(({ cues }) => cues.atOdds.includes(key) || (cues.isFault && SUBJECTS[topicOf(key)].test(cues.plain)));
