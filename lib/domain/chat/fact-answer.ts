import { factRow, quoted, wordsFor } from '#lib/domain/facts/fact-rows';
import { COSTS, type Cost, type FactKey } from '#lib/domain/facts/facts';
import type { Topic } from '#lib/domain/facts/questions';
import type { Listing } from '#lib/domain/listings/listing';
import { PROCESSES } from '#lib/domain/uses/processes';
import { USES } from '#lib/domain/uses/uses';

/** A sentence about a listing, or what the listing does not say. */
export type Fact = string | { unknown: string };
type Asking = [words: string, answer: (listing: Listing) => Fact];

/** `needs` is for a question about one part of a topic, which the rest does not answer. */
function about(topic: Topic, words: string, unknown: string, needs?: FactKey): Asking {
  return [
    words,
    (listing) => {
      const row = factRow(listing, topic);
      if (needs ? !(needs in listing.facts) : !row.text && row.words.length === 0) return { unknown };
      const said = row.words.length > 0 && `The listing says ${quoted(row.words)}.`;
      return [row.text && `${row.label}: ${row.text.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}.`, said]
        .filter(Boolean)
        .join(' ');
    },
  ];
}

const verdict = (key: FactKey, words: string, yes: string, no: string, unknown: string): Asking => [
  words,
  (listing) => {
    if (!(key in listing.facts)) return { unknown };
    const said = wordsFor(listing, key);
    return `${listing.facts[key] ? yes : no}.${said ? ` The listing says ${quoted([said])}.` : ''}`;
  },
];

const COST_WORDS: Record<Cost, string> = {
  electricity: 'electric(?:ity)?|power|con ?ed',
  heat: 'heat(?:ing)?',
  cooling: 'a/?c|air conditioning',
  water: 'water',
  gas: 'gas',
  internet: 'internet|wi-?fi',
  cleaning: 'cleaning',
  trash: 'trash|garbage',
  taxes: '(?:property |real estate )?tax(?:es)?',
};
const ABOUT_PAYING = /\b(?:includ\w+|incl|extra|pays?|separate(?:ly)?|cover(?:s|ed)?|metered|utilities)\b/i;
const ABOUT_WORK = /\b(?:allow\w*|permit\w*|ok(?:ay)?|welcome|suit\w*|good for|(?:can|could|may) (?:i|we|an?|my))\b/i;

const PAYING: Asking[] = [
  ...Object.entries(COSTS).map(([cost, label]) =>
    verdict(
      `cost:${cost as Cost}`,
      COST_WORDS[cost as Cost],
      `${label}: included in the rent`,
      `${label}: not included in the rent`,
      `whether the rent includes ${label.toLowerCase()}`,
    ),
  ),
  about(
    'costs',
    "utilities|what(?:'s| is| else is| costs are| does the rent)(?= includ)",
    'which costs the rent includes',
  ),
];

const VERBS: Record<string, string> = {
  'art-studio': '|paint',
  music: '|rehearse|record',
  'food-production': '|cook|bake',
  classes: '|teach',
  fashion: '|sew',
};
const USE_ASKINGS = new Map(
  USES.map(({ slug, label, words }) => [
    slug,
    verdict(
      `use:${slug}`,
      `(?:${words.toSorted((a, b) => b.length - a.length).join('|')})s?${VERBS[slug] ?? ''}`,
      `${label}: allowed`,
      `${label}: not allowed`,
      `whether it allows this work (${label.toLowerCase()})`,
    ),
  ]),
);

/** Barring ceramics bars kilns, but allowing ceramics does not allow them. */
const PROCESS_ASKINGS = PROCESSES.map(({ slug, use, words }): Asking => {
  const [, ofProcess] = verdict(
    `process:${slug}`,
    words,
    `It allows ${slug}`,
    `It does not allow ${slug}`,
    `whether it allows ${slug}`,
  );
  const [, ofUse] = USE_ASKINGS.get(use)!;
  return [words, (listing) => (listing.facts[`use:${use}`] === false ? ofUse : ofProcess)(listing)];
});

const WORK: Asking[] = [
  about(
    'work',
    '(?:what|which) (?:(?:kinds?|sorts?|types?) of )?(?:work|uses?|business(?:es)?)',
    'which kinds of work are allowed',
  ),
  ...PROCESS_ASKINGS,
  ...USE_ASKINGS.values(),
];

const FITTINGS: Asking[] = [
  about('ceiling', 'ceilings?|headroom|clear height', 'the ceiling height'),
  about('power', '(?:three|3|single)[ -]phase(?: power)?|phase', 'the phase of its power', 'phase'),
  about('power', 'amps?|amperage', 'how many amps it has', 'amps'),
  about('power', 'power|electric(?:al|ity)?|volt(?:s|age)', 'its power supply'),
  about('floorLoad', 'floor load(?:ing)?|load|weight (?:can|will|does) the floor', 'the floor load'),
  about('freight', 'freight(?: elevator| lift)?', 'whether there is a freight elevator'),
  about('door', 'door(?:way)?s?', 'the size of the door'),
  about('water', '(?:floor )?drains?', 'whether there is a floor drain', 'floorDrain'),
  about('water', '(?:slop |utility )?sinks?|(?:running )?water|plumbing', 'whether it has water'),
  about('ventilation', 'ventilat(?:ion|ed)|exhaust(?: fan)?|vented', 'whether it is ventilated'),
  about(
    'stepFree',
    'step[ -]free(?: access)?|wheelchair(?: access(?:ible)?)?|(?:ada )?accessible|ada|stairs|steps',
    'whether it is step-free',
  ),
  about(
    'access',
    '(?:24[/ -]?7|24[ -]hours?)(?: access)?|(?:access|building) hours|hours of access|what hours|at night|on weekends|overnight',
    'the hours of access',
  ),
  about('noise', 'noise|be (?:loud|noisy)', 'any rule on noise'),
  about('tenure', '(?<=\\b(?:a|the) )sub-?(?:let|lease)|direct lease', 'whether it is a sublet', 'sublet'),
  about('tenure', 'private|shared', 'whether it is private or shared', 'privacy'),
];

const compiled = (askings: Asking[]) =>
  askings.map(([words, answer]) => [new RegExp(`\\b(?:${words})\\b`, 'gi'), answer] as const);
const [PAYING_ASKED, WORK_ASKED, FITTINGS_ASKED] = [compiled(PAYING), compiled(WORK), compiled(FITTINGS)];

const IS_A_QUESTION = /^(?:is|are|does|do|can|could|may|will|would|am|what|what's|which|who|how|when|until)\b|\?$/i;
/** Words that leave the question the same. */
const FRAMING =
  /\b(?:how (?:high|tall|wide|big|large|many|much|long)|height|size|capacity|rules?|policy|rated|hold|take|support|includ\w+|incl|extra|pays?|separate(?:ly)?|cover(?:s|ed)?|metered|(?:in |does )the (?:rent|price)|allow\w*|permit\w*|ok(?:ay)?|welcome|suit\w*|good|make|use|used|run|fire|play|work|set up|get in|come in|ends?|until|unit|studio|loft|at least|over|high|\d+ ?(?:ft|feet|foot|')?)\b/gi;

/** The deciding facts that a question asks for, and what is left of it. */
export function decidingFactsAsked(message: string, listing: Listing) {
  const facts: Fact[] = [];
  let rest = message.replace(/\b(?:this|the) (?:office|showroom|gallery)\b/gi, 'it');
  if (!IS_A_QUESTION.test(message)) return { facts, rest };
  const askings = [
    ...(ABOUT_PAYING.test(message) ? PAYING_ASKED : []),
    ...(ABOUT_WORK.test(message) ? WORK_ASKED : []),
    ...FITTINGS_ASKED,
  ];
  for (const [words, answer] of askings) {
    if (rest.search(words) < 0) continue;
    facts.push(answer(listing));
    rest = rest.replace(words, ' ');
  }
  return { facts: [...new Set(facts)], rest: rest.replace(FRAMING, ' ') };
}
