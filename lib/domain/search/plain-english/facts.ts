import type { Cost } from '#lib/domain/facts/facts';
import { MOST } from '#lib/domain/listings/fact-filters';
import type { Filters } from '#lib/domain/listings/filters';
import { isOnlyNice } from './hedges';
import { negationOf, noteRefusal } from './negation';
import { numberOf, SMALL_NUMBER } from './numbers';
import { pattern, type Found, type Sentence } from './sentence';

const AT_LEAST = String.raw`(?:(?:at ?least|min(?:imum)?\.?(?: of)?|over|above|(?:more|higher|taller) than|no (?:less|lower) than|around|about) |>=? ?)`;
const OR_MORE = String.raw`(?:\+| (?:or (?:more|higher|taller|better)|and up|min(?:imum)?(?! \$?\d)))?`;
const IS = `(?: (?:of|is|are|must be|should be|needs? to be|that are))*:? ${AT_LEAST}?`;
/** Of a range, the lower figure is the limit. */
const figure = (digits: string) => String.raw`(?<![\d$][,.]?)(?<figure>${digits})(?:(?: ?[-–] ?| to | or )\d+)?\+?`;
const FEET = String.raw`(?:['’′]|[ -]?(?:ft\.?|foot|feet))\+?`;
const HEIGHT = figure(SMALL_NUMBER);
const CEILING = '(?:ceilings?(?: heights?)?|clear(?: heights?)?|clearance|headroom)';
const WEIGHT = figure(String.raw`\d{2,4}`);
const PER_FOOT = String.raw`(?:(?: ?/ ?| per | an? )(?:sf|sq\.? ?ft\.?|square foot|foot)| ?psf)`;
const POUNDS = String.raw` ?(?:lbs?\.?|pounds?)`;
const LOAD = '(?:floor|live) ?load(?:ing)?(?: capacity)?';

const FIGURES = (
  [
    ['minCeiling', `${AT_LEAST}?${HEIGHT}${FEET}${OR_MORE}(?: (?:high|tall|of))? ${CEILING}${OR_MORE}`],
    ['minCeiling', `(?:high |tall )?(?:${CEILING}|height)${IS}${HEIGHT}${FEET}(?: (?:high|tall))?${OR_MORE}`],
    ['minCeiling', String.raw`(?:ceilings|ceiling height)${IS}${HEIGHT}(?= ?(?:$|[,.;](?!\d)))`],
    [
      'minAmps',
      String.raw`${AT_LEAST}?${figure(String.raw`\d{2,4}`)}(?:[ -]?amp(?:ere)?s?(?: (?:of )?(?:service|panel|power|electric(?:al|ity)?))?|a (?:service|panel|power)|a(?=,? (?:3|three|single)[ -]?ph))${OR_MORE}`,
    ],
    ['minFloorLoad', `${LOAD}${IS}${WEIGHT}(?:${POUNDS})?${PER_FOOT}?${OR_MORE}`],
    ['minFloorLoad', `${AT_LEAST}?${WEIGHT}(?:(?:${POUNDS})?${PER_FOOT}? ${LOAD}|${POUNDS}${PER_FOOT})${OR_MORE}`],
  ] as const
).map(([name, source]) => [name, pattern(source)] as const);

/** Under these, a figure is one circuit's or a doorway's. */
const FEWEST = { minCeiling: 7, minAmps: 20, minFloorLoad: 40 };
const IS_AT_MOST = /\b(?:under|below|less than|up to|max(?:imum)?|at most|only(?: has| have| had)?) $/i;
const IS_ENOUGH = /^ (?:is|are|would be) (?:fine|ok|okay|enough|plenty)\b/i;

const UTILITIES: Cost[] = ['electricity', 'heat'];
const COST_WORDS: [string, Cost[]][] = [
  [String.raw`(?:all )?(?:utilities|utils?\.?|bills)`, UTILITIES],
  ['electric(?:ity|al)?|power', ['electricity']],
  ['heat(?:ing)?', ['heat']],
  ['(?:hot )?water', ['water']],
  ['gas', ['gas']],
  ['internet|wi-?fi', ['internet']],
  ['cleaning', ['cleaning']],
  ['trash(?: removal)?', ['trash']],
  ['(?:property |real estate )?taxes', ['taxes']],
];
const COST = `(?:${COST_WORDS.map(([words]) => words).join('|')})`;
const COSTS = `${COST}(?:(?:,? and | ?[&+/] ?)${COST}|(?:, ${COST})+,? (?:and|&) ${COST})*`;
// A budget 'including utilities' is a total, which a cheaper space that bills them apart may well meet.
const INCLUDED = pattern(
  String.raw`${COSTS} (?:(?:is|are|must be|should be|needs? to be|ha(?:s|ve) to be) )?(?:included|incl?\.?)(?: in (?:the )?(?:rent|price))?|(?:includes|(?:must|should|to|that) include) ${COSTS}|all[ -]inclusive(?: rent)?`,
);
const COST_PATTERNS = COST_WORDS.map(([words, costs]) => [pattern(words), costs] as const);
const costsIn = (text: string) => {
  const named = COST_PATTERNS.flatMap(([words, costs]) => (text.search(words) >= 0 ? costs : []));
  return named.length > 0 ? named : UTILITIES;
};

const ROOM = '(?:studio|space|room|office|loft|workspace|workshop|unit|suite)';
const NO =
  "(?:no more|no|not|without|(?:do|ca)n['’]?t (?:want|do|manage|use|climb)|cannot (?:do|manage|use|climb)|not (?:interested in|looking for))";
const SUBLET = '(?:a )?sub-?(?:let|lease|letting|leasing)s?';
const SHARE = `(?:a )?(?:shared(?: ${ROOM}s)?|shares?|sharing|(?:room|studio ?)mates)`;

/** Some are worded as refusals, which other readers would set aside. */
const FLAGS = (
  [
    [
      'stepFree',
      `step[ -]?free(?: (?:access|entry|entrance))?|(?:wheel ?chair|ada|handicap(?:ped)?)[ -](?:access(?:ible|ibility)?|compliant|friendly)|(?:use|uses|in) a wheel ?chair|accessible (?:entrance|entry)|${NO} (?:stairs|steps)(?: or (?:stairs|steps))?`,
    ],
    [
      'private',
      String.raw`(?<!(?:[2-9]|\d\d|two|three|four|five|six|several|going|in|with(?: an?| one)?) )(?:(?:fully|totally|completely) )?private(?= ?(?:$|[,.;!/(&+])| (?:and|only|please|not|no|in|near|under|with)\b| (?:[\p{L}-]+ ){0,2}?(?:${ROOM}|woodshop|shop)\b)(?! (?:practice|equity|bath|rest|entrance|lesson|class|event|chef|school|client|part|tutor|terrace|roof|elevator|meeting|conference))|${NO} (?:to |${SUBLET},? (?:or )?)?${SHARE}(?! (?:bath|rest|kitchen|wall|entrance|sink|toilet))|unshared`,
    ],
    [
      'noSublet',
      `${NO} ${SUBLET}|(?<=${NO} ${SHARE},? or )${SUBLET}|direct (?:leases?|deals?|only)(?: only)?|(?:direct(?:ly)?|straight) (?:from|with) (?:the |a )?(?:landlord|owner)`,
    ],
  ] as const
).map(([name, source]) => [name, pattern(source)] as const);
const EITHER = /^(?: \S+)?(?: or |\/)(?:an? )?(?:shared|sub-?(?:let|lease)|co-?working|semi)/i;
const OR_BEFORE =
  /\b(?:(?:shared|sub-?let|sub-?lease)(?: \S+)?(?: or |\/)(?:an? )?|semi[ -]|(?:mind|fine|ok|okay) (?:if|with) (?:it['’]?s )?)$/i;

/** 'Private or shared' rules out neither. */
const isOneOfTwo = (sentence: Sentence, found: Found) =>
  OR_BEFORE.test(sentence.before(found)) ||
  (/^(?:private|direct)/i.test(found.text) && EITHER.test(sentence.after(found)));

/** Claims the words, and tells whether they are a limit: neither refused, nor one of two that would do, nor only nice. */
function isMeant(sentence: Sentence, found: Found, isLoose = false): boolean {
  const refusal = negationOf(sentence, found);
  if (refusal) {
    sentence.take(refusal);
    noteRefusal(sentence, refusal);
  } else if (isLoose || isOnlyNice(sentence, found)) sentence.setAside(found, { isWish: !isLoose });
  else {
    sentence.take(found);
    return true;
  }
  return false;
}

/** Heights, power, access and terms. It comes before the readers of amounts, to which '150 psf' is a rent. */
export function takeFacts(sentence: Sentence): Filters {
  const filters: Filters = {};
  for (const [name, expression] of FIGURES)
    for (const found of sentence.find(expression)) {
      const value = Math.ceil(numberOf(found.groups.figure ?? ''));
      const isLoose = IS_AT_MOST.test(sentence.before(found)) || IS_ENOUGH.test(sentence.after(found));
      if (isMeant(sentence, found, isLoose || !(value >= FEWEST[name] && value <= MOST[name])))
        filters[name] = Math.min(value, filters[name] ?? value);
    }

  // All are found before any is claimed, since 'no shares or sublets' has one 'no'.
  const flags = FLAGS.flatMap(([name, expression]) => sentence.find(expression).map((found) => ({ name, found })));
  for (const { name, found } of flags) if (isMeant(sentence, found, isOneOfTwo(sentence, found))) filters[name] = true;

  const costs = sentence.find(INCLUDED).flatMap((found) => (isMeant(sentence, found) ? costsIn(found.text) : []));
  return costs.length > 0 ? { ...filters, included: [...new Set(costs)] } : filters;
}
