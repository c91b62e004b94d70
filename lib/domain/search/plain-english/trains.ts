import { MAX_WALK_MINUTES, type Filters } from '#lib/domain/listings/filters';
import { negationOf, noteRefusal } from './negation';
import { numberOf, SMALL_NUMBER } from './numbers';
import { pattern, TAKEN, type Found, type Sentence } from './sentence';
import type { Span } from './span';

// Lines that share their tracks are often run together.
const LINE = '(?:123|456|ace|bdfm|jmz|nqrw?|[1-7a-gjlmnqrwz])';
const LINES = String.raw`(?<lines>${LINE}(?:(?: ?[/&+] ?|-|, ?(?:or |and )?(?:the )?| (?:or|and) (?:the )?| (?=[^a]))${LINE}(?![\p{L}\p{N}'’]))*)`;
const TRAIN = '(?:subway |express |local )?(?:trains?|lines?|subways?|stops?|stations?)';
const NEAR = '(?:near(?:by)?|off(?: of)?|on|along|by|around|to|of|from|or|and|not|takes?|rides?)';
/** 'The Morgan L', 'the Bedford Ave L'. */
const STOP = String.raw`(?<stop>(?:[\p{L}\p{N}-]{3,} )(?:(?:ave?|avenue|st|street|sq)\.? )?)`;
const NO_LINE = String.raw`(?![-/'’%$]|[,.]\d|(?: (?:or|and) \d)? ?(?:min|month|year|week|day|hour|person|people|desk|floor|fl\b|ft\b|st\b|nd\b|rd\b|th\b|ave|phase|block|of\b|x\b|unit|shaped?))`;

const NAMED = [
  pattern(`(?<=${NEAR} )the ${STOP}${LINES}(?: ${TRAIN})?${NO_LINE}`),
  pattern(`(?<![$#]|\\d[,.])(?:the )?${LINES}[ -]${TRAIN}`),
  pattern(`(?<=${NEAR} )the ${LINES}${NO_LINE}`),
  pattern(`(?:subway lines?|trains?|lines?|subway(?= [b-gjlmnqrwz]\\b)):? ${LINES}${NO_LINE}`),
  pattern(`the (?![1-7]|a/c)${LINES}(?= (?:is|are|would|works)\\b)`),
  pattern(`(?<=(?:near|off|along|close to) )${LINES}${NO_LINE}`),
];

const linesIn = (typed: string) => [
  ...typed
    .replace(/\b(?:or|and|the)\b/gi, '')
    .toUpperCase()
    .replace(/\W/g, ''),
];

function isLine(sentence: Sentence, found: Found): boolean {
  const { lines = '', stop } = found.groups;
  // 'Near a train', 'near the station a block away'.
  if (lines === 'a' && !/^the a(?: |$)/i.test(found.text)) return false;
  if (lines === 'A' && found.start === 0) return false;
  // '2 stops from Manhattan', '3 subway lines'.
  if (
    /^\d$/.test(lines) &&
    !/^the /i.test(found.text) &&
    /(?:stop|station|line|subway|train)s$|stop$/i.test(found.text)
  )
    return false;
  // 'And the A/C must work'.
  if (
    /^a\/c$/i.test(lines) &&
    /(?:and|or|not|of|to) $/i.test(sentence.before(found)) &&
    /^ (?:must|should|has|is|needs)/i.test(sentence.after(found))
  )
    return false;
  return !stop || (/^[gjlmf]$|\//i.test(lines) && !/^(?:loft|studio|office|space|with|big|new|good)s? $/i.test(stop));
}

const AT_MOST = '(?:(?:within|under|less than|no more than|max(?:imum)?|at most|up to|about|<) ?(?:an? )?|an? )?';
const MINUTES = `${AT_MOST}(?:${SMALL_NUMBER} ?(?:-|to) ?)?(?<minutes>${SMALL_NUMBER})[ -]?min(?:ute)?s?['’.]?`;
const ON_FOOT = `(?: (?:walk(?:ing)?(?: distance)?|on foot|max|tops|or less|away))`;
const WALK_TO_TRAIN = pattern(
  `${MINUTES}${ON_FOOT}* (?:of|to|from)(?: (?:the |an? |any )?(?:nearest )?(?:subway|train|transit|station)s?(?: station| stop)?|(?= ${TAKEN}))`,
);
const WALK_ALONE = pattern(
  `${MINUTES}${ON_FOOT}+(?! (?:of|to|from) )|(?=within )${MINUTES.replace('<minutes>', '<within>')}(?! \\p{L})`,
);

function takeWalk(sentence: Sentence, lines: Span[]): number | undefined {
  const toTrain = sentence.find(WALK_TO_TRAIN);
  const speaksOfTrains = lines.length > 0 || /\b(?:subway|train)s?\b/i.test(sentence.text);
  const [walk] = toTrain.length > 0 ? toTrain : speaksOfTrains ? sentence.find(WALK_ALONE) : [];
  const minutes = walk && Math.ceil(numberOf(walk.groups.minutes ?? walk.groups.within ?? ''));
  if (!walk || !minutes || minutes > MAX_WALK_MINUTES) return undefined;
  sentence.take(walk);
  return minutes;
}

/** The subway lines that the tenant names, and the longest walk to one. */
export function takeTrains(sentence: Sentence): Filters {
  const mentions = NAMED.flatMap((expression) =>
    sentence
      .find(expression)
      .filter((found) => isLine(sentence, found))
      .flatMap((found) => {
        const refusal = negationOf(sentence, found);
        sentence.take(refusal ?? found);
        if (refusal) noteRefusal(sentence, refusal);
        return refusal ? [] : found;
      }),
  ).sort((a, b) => a.start - b.start);
  const line = [...new Set(mentions.flatMap(({ groups }) => linesIn(groups.lines ?? '')))];
  return { line, maxWalk: takeWalk(sentence, mentions) };
}
