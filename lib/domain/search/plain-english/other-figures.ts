import { findArea } from '#lib/domain/places/geography';
import { SIDES, type Measure } from './amount-grammar';
import { SPACE } from './words';
import type { Found, Sentence } from './sentence';

type Context = { before: RegExp; after: RegExp };
const LINK = '(?: (?:of|is|are|at|up to|about|around|under|over|only|an?|that|which|to))*:? ?';
const context = (before: string, after: string): Context => ({
  before: new RegExp(String.raw`\b(?:${before})${LINK}$`, 'i'),
  after: new RegExp(String.raw`^(?: (?:for|in|of|on|as|an?|the))* (?:${after})\b`, 'i'),
});

const OTHER_MONEY = context(
  'deposit|put down|income|salary|revenue|sales|earn(?:s|ing)?|raised|saved|savings|grant|(?<!no (?:broker )?)fee|score|credit|fico|allowance|ti|electric(?:ity)?|cam|taxes|escalations?|since|est\\.?|utilities (?:of|are|under)',
  '(?:security )?deposit|down(?! in)|up ?front|ti|tia|allowance|build-?out|renovations?|(?:broker |finder.?s )?fee|reward|income|salary|revenue|arr|funding|grant|savings|saved|credit|fico|equipment|insurance|electric(?:ity)?(?! incl)|set aside|utilities(?! incl)(?<=(?:for|in) utilities)',
);
const OTHER_AREA = context(
  '(?:(?:conference|meeting) room|kitchen|terrace|yard|closet) of',
  'outdoor|terrace|yard|apartment|apt|mural',
);
const OTHER_PEOPLE = context(
  '(?:(?:conference|conf|meeting|board|waiting) ?rooms?|table|events?|class(?:es)?|part(?:y|ies)|workshops|parking|host(?:s|ing)?|serv(?:e|es|ing)|teach|see)(?: (?:that|which|to))?(?: (?:for|seats?|fits?|holds?))?',
  '(?:conference|conf|meeting|board) ?room(?! [a-z])|table|events?|classes|in all|across|worldwide|globally|nationwide|(?:day|week)(?<=a (?:day|week))|per (?:day|week|class)',
);
const CONTEXTS: Partial<Record<Measure, Context>> = {
  monthly: OTHER_MONEY,
  yearly: OTHER_MONEY,
  rate: OTHER_MONEY,
  size: OTHER_AREA,
  people: OTHER_PEOPLE,
};

/** '12x20' measures the space only when no other thing is named, as a door or a canvas would be. */
const AFTER_SIDES = new RegExp(
  String.raw`^(?:$|[^ ]| [^\p{L}]| (?:(?:art|artist|private|painting|work) )?(?:${SPACE}|in|near|with|w|or|and|for|at|under|is|would|min|minimum|max)\b)`,
  'iu',
);
const BEFORE_SIDES =
  /\b(?:doors?|elevator|canvas(?:es)?|paintings?|tables?|press|windows?|sheets?)(?: (?:of|is|are|must|be))* $/i;

/** A figure with no unit before a plural counts those things: '250k followers', '500 mbps'. */
const COUNTED =
  /^ (?!queens|windows|dogs|pets|cats|showers|utilities|les\b|tops|thanks|pls|plus|is\b|as\b|starts|includes|works|offices|studios|lofts|needs|arts)\p{L}+s\b/iu;

/** Whether a figure measures something else than the space: a deposit, a door, the guests at an event. */
export function isOtherFigure(sentence: Sentence, found: Found, measure: Measure): boolean {
  const [before, after] = [sentence.before(found), sentence.after(found)];
  const nextWords = after.match(/\p{L}+/gu) ?? [];
  const isPlaceNext = [1, 2, 3].some((count) => findArea(nextWords.slice(0, count).join(' ')));
  if (SIDES.test(found.text) && (BEFORE_SIDES.test(before) || !(isPlaceNext || AFTER_SIDES.test(after)))) return true;
  if (measure !== 'people' && /^[^$]*[\dk]\+?$/i.test(found.text) && COUNTED.test(after) && !isPlaceNext) return true;
  const other = CONTEXTS[measure];
  // The figure's own lead may be the end of another thing's name: 'conference room for 8'.
  const lead = /^room for /i.exec(found.text)?.[0] ?? '';
  return Boolean(other && (other.before.test(before + lead) || other.after.test(after)));
}
