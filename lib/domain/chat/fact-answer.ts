import { factRow, quoted, wordsFor } from '#lib/domain/facts/fact-rows';
import { COSTS, type Cost, type FactKey } from '#lib/domain/facts/facts';
import type { Topic } from '#lib/domain/facts/questions';
import type { Listing } from '#lib/domain/listings/listing';
import { PROCESSES } from '#lib/domain/uses/processes';
import { USES } from '#lib/domain/uses/uses';

/** A sentence about a listing, or what the listing does not say. */
export type Fact = string | { unknown: string };
/** `framing` is what else a question may say, and still be answered by this fact. */
type Asking = [words: string, answer: (listing: Listing) => Fact, framing?: string];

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

const framed = (framing: string, ...askings: Asking[]) =>
  askings.map(([words, answer]): Asking => [words, answer, framing]);

const A_FIGURE = String.raw`at least|over|(?<!24[/ -])(?!24[/ -]?(?:7|hour))\d+ ?(?:ft|feet|foot|')?`;
const OF_SIZE = `how (?:high|tall|wide|big|large)|height|width|size|dimensions|${A_FIGURE}`;

const FITTINGS: Asking[] = [
  ...framed(
    `how (?:high|tall)|height|high|tall|${A_FIGURE}`,
    about('ceiling', 'ceilings?|headroom|clear height', 'the ceiling height'),
  ),
  ...framed(
    `how (?:many|much(?! (?:is|does|for)\\b))|kind|service|supply|available|${A_FIGURE}`,
    about('power', '(?:three|3|single)[ -]phase(?: power)?|phase', 'the phase of its power', 'phase'),
    about('power', 'amps?|amperage', 'how many amps it has', 'amps'),
    about('power', 'volt(?:s|age)|(?:2[024]0|208) ?v?', 'its voltage', 'volts'),
    about('power', 'power|electrical', 'its power supply'),
  ),
  ...framed(
    'how much|capacity|rated|rating|hold|take|support',
    about('floorLoad', 'floor load(?:ing)?|live load|weight (?:can|will|does) the floor', 'the floor load'),
  ),
  ...framed(
    `${OF_SIZE}|capacity|building|use`,
    about(
      'freight',
      '(?<=(?:how (?:high|tall|wide|big|large) is|(?:size|dimensions) of) the )freight(?: elevator| lift)?',
      'the size of the freight elevator',
      'freightSize',
    ),
    about('freight', 'freight(?: elevator| lift)?', 'whether there is a freight elevator'),
  ),
  ...framed(
    OF_SIZE,
    about(
      'door',
      '(?<=how \\w+ (?:is|are) the )door(?:way)?s?|door(?:way)?s?(?= (?:size|width|height|dim))|(?<=(?:size|width) of the )door',
      'the size of the door',
    ),
  ),
  ...framed(
    'own|private|shared|inside|where|building',
    about('water', '(?:floor )?drains?', 'whether there is a floor drain', 'floorDrain'),
    about('water', '(?:slop |utility )?sinks?|(?:running )?water|plumbing', 'whether it has water'),
  ),
  ...framed(
    'well|good',
    about('ventilation', 'ventilat(?:ion|ed)|exhaust(?: fan)?|vented', 'whether it is ventilated'),
  ),
  ...framed(
    'building',
    about(
      'stepFree',
      'step[ -]free(?: access)?|wheelchair(?: access(?:ible)?)?|(?:ada |handicap )?accessible|ada|stairs|steps',
      'whether it is step-free',
    ),
  ),
  ...framed(
    'building|open|access|get in|come in|work|use|late',
    about(
      'access',
      '(?:24[/ -]?7|24[ -]hours?)(?: access)?|(?:access|building) hours|hours of access|what hours|at night|(?<=get in |work )at (?:[1-5] ?am|midnight)|(?<!(?:have|get) it )on (?:the )?weekends|overnight',
      'the hours of access',
    ),
  ),
  ...framed(
    'make|allowed|permitted|ok(?:ay)?|rules?|policy|restrictions?',
    about(
      'noise',
      '(?<=(?:make|about|on) )noise|noise(?= (?:allowed|permitted|ok|rule|polic|restr))|(?<=\\b(?:i|we) )be (?:loud|noisy)',
      'any rule on noise',
    ),
  ),
  ...framed(
    'when|ends?|until',
    about('tenure', '(?<=\\b(?:a|the) )sub-?(?:let|lease)|direct lease', 'whether it is a sublet', 'sublet'),
  ),
  about('tenure', 'private|shared', 'whether it is private or shared', 'privacy'),
];

const wholeWords = (words: string) => new RegExp(`\\b(?:${words})\\b`, 'gi');
const compiled = (askings: Asking[]) =>
  askings.map(([words, answer, framing]) => [wholeWords(words), answer, wholeWords(framing ?? words)] as const);
const PAYING_ASKED = compiled(
  framed(
    'includ\\w+|incl|extra|who|pays?|separate(?:ly)?|cover(?:s|ed)?|metered|billed|(?:in|does) the (?:rent|price)',
    ...PAYING,
  ),
);
const WORK_ASKED = compiled(
  framed(
    'allow\\w*|permit\\w*|ok(?:ay)?|welcome|suit(?:able|ed)|good|make|would|be(?: used)?|use|run|fire|play|set up|as|building',
    ...WORK,
  ),
);
const FITTINGS_ASKED = compiled(FITTINGS);

const IS_A_QUESTION = /^(?:is|are|does|do|can|could|may|will|would|am|what|what's|which|who|how|when|until)\b|\?$/i;

const unframed = (text: string, framings: RegExp[]) => framings.reduce((rest, words) => rest.replace(words, ' '), text);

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
  const framings: RegExp[] = [];
  for (const [words, answer, framing] of askings) {
    // In 'Is the sink private?' the last word is of the sink.
    if (unframed(rest, framings).search(words) < 0) continue;
    facts.push(answer(listing));
    framings.push(framing);
    rest = rest.replace(words, ' ');
  }
  return { facts: [...new Set(facts)], rest: unframed(rest, framings) };
}
