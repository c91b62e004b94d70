import { AMENITIES, type AmenitySlug } from '#lib/domain/listings/amenities';
import { FILTER_PARAMS, FILTERS, type Filters } from '#lib/domain/listings/filters';
import { isOnlyNice } from './hedges';
import { negationOf, noteRefusal, splitNegated } from './negation';
import { pattern, type Sentence } from './sentence';
import type { Span } from './span';

/** How tenants ask for an amenity, beyond the names that landlords give it. */
const ALSO_ASKED_AS: Partial<Record<AmenitySlug, string>> = {
  'natural-light':
    '(?:(?:lots of|good|great|decent|nice|real|beautiful|plenty of|tons of) (?:natural )?|natural |sun)light(?:ing)?|bright(?! (?:young|team|people|future|ideas?|colou?rs?))|sunlit|(?:light|sun)[ -](?:filled|drenched)|(?:north(?:ern)? )light|windows?(?! (?:display|unit|a/?c|front|software|pcs?))|windowed|no(?:t|thing)? windowless(?: (?:room|space|box)e?s?)?',
  '24-7-access':
    '24[ -]?(?:hours?|hrs?|h)(?: access)?|24[x-]7(?: access)?|(?:a?round[ -]the[ -]clock|all[ -]hours) access|access at (?:all|any) hours?',
  'three-phase-power': '(?:3|three)[ -]?ph(?:ase)?(?: power| electric(?:ity)?)?',
  'slop-sink': '(?:big |large |shop )?sinks?|running water|water access',
  'conference-room': 'board ?rooms?|conf\\.? (?:rooms?|rms?)',
  furnished: 'plug[ -](?:and|n|&)[ -]play',
  'noise-allowed':
    'noise (?:is|must be|(?:has|needs) to be) (?:allowed|ok(?:ay)?|fine)|(?:make|making) noise|(?:be|get) loud|(?:noise|music)[ -]friendly',
  'air-conditioning': 'air ?con|hvac',
  'roof-deck': 'roof ?top (?:deck|terrace|access)|roofdeck',
};

const spellings = (names: readonly string[]) =>
  names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => `${name.replace(/[ -]/g, '[ -]')}${name.length > 3 ? 's?' : ''}`);

/** Earlier phrases claim their words first. */
const FEATURES: [RegExp, Filters][] = [
  ...AMENITIES.map(({ slug, label, aliases }): [RegExp, Filters] => [
    pattern([ALSO_ASKED_AS[slug] ?? [], spellings([label, ...aliases])].flat().join('|')),
    { amenities: [slug] },
  ]),
  [pattern('as soon as (?:possible|(?:i|we) can)'), { availability: 'available' }],
  ...FILTERS.flatMap(({ phrases = [] }) =>
    phrases.map(([source, filters]): [RegExp, Filters] => [pattern(source), filters]),
  ),
];

/** Wherever it is told, a pet that comes along needs a building that takes it. */
const BRINGS_A_PET =
  /\b(?:dogs?|cats?|pup(?:py)?|beagle|\w*hound|poodle|terrier|retriever|bulldog|pit ?bull|corgi|dachshund|pug|mutt)\b(?:,? (?!not|won|never)\w+,?){0,2} (?:comes?|joins?|goes|coming) (?:with|to (?:work|the)|along|everywhere|too|me|us)\b/i;

/** Work, belongings and pleas that are worded like a feature. */
const LOOKALIKES = pattern(
  [
    '(?:furniture|kitchen|window|pet|dog|freight|shower|hvac) (?:mak(?:er|ing)|design(?:er)?|build(?:er|ing)|restor(?:er|ation)|groom(?:er|ing)|forward(?:er|ing)|store|shop|showroom|company|business|brand|portrait|photograph(?:er|y)|cabinet|food|treat|contractor|broker(?:age)?|repair|start-?up|walk(?:er|ing))s?',
    '(?:studio|office) ?(?:mate|manager|assistant|visit)s?',
    '(?:own|custom|vintage|antique|(?:build|mak|sell|restor|design|stor|refinish)(?:e|es|s|ing)?) furniture',
    '(?:reply|respond|call|text|email|dm|contact|know|back)(?: to)?(?: me| us)? (?:asap|as soon as possible|immediately|right away)',
  ].join('|'),
);

/** The one value that was asked for. 'Office or loft' rules out neither. */
function onlyOne<T>(values: (T | undefined)[]): T | undefined {
  const distinct = new Set(values.filter((value) => value !== undefined));
  return distinct.size === 1 ? [...distinct][0] : undefined;
}

/** Amenities, and whatever a filter has phrases for. */
export function readFeatures(sentence: Sentence): Filters {
  for (const words of sentence.find(LOOKALIKES)) sentence.setAside(words, { isWish: true });
  const mentions = FEATURES.flatMap(([expression, filters]) =>
    sentence.find(expression).flatMap((found) => {
      const isNeed = Boolean(filters.amenities ?? filters.petFriendly);
      const isWish = isNeed && !negationOf(sentence, found) && isOnlyNice(sentence, found);
      if (isWish) sentence.setAside(found, { isWish });
      else sentence.take(found);
      return isWish ? [] : { ...found, filters, isNeed };
    }),
  );
  // 'I use a kiln' tells of a need, but 'I teach workshops' of no kind of space.
  const types = mentions.filter(({ filters }) => filters.type);
  const meant = mentions.filter((mention) => mention.isNeed || !sentence.givesWay(mention, types));
  const { wanted, refusals } = splitNegated(sentence, meant);
  for (const refusal of refusals) noteRefusal(sentence, refusal);
  // 'A loading dock or a freight elevator' requires neither.
  const isOr = (a: Span, b: Span) => /^ or (?:an? )?$/i.test(sentence.text.slice(a.end, b.start));
  const needs = wanted.filter(({ isNeed }) => isNeed);
  const choices = needs.filter((a) => needs.some((b) => a.filters !== b.filters && (isOr(a, b) || isOr(b, a))));
  for (const choice of choices) sentence.setAside(choice, { isWish: true });
  const asked = FILTER_PARAMS.map((name) => {
    const values = wanted.filter((mention) => !choices.includes(mention)).map(({ filters }) => filters[name]);
    return [name, values.some(Array.isArray) ? [...new Set(values.flatMap((list) => list ?? []))] : onlyOne(values)];
  });
  if (BRINGS_A_PET.test(sentence.text)) asked.push(['petFriendly', true]);
  return Object.fromEntries(asked.filter(([, value]) => value !== undefined));
}
