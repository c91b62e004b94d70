import { AMENITIES, type AmenitySlug } from '#lib/domain/listings/amenities';
import { FILTER_PARAMS, FILTERS, type Filters } from '#lib/domain/listings/filters';
import { noteRefusal, splitNegated } from './negation';
import { pattern, type Sentence } from './sentence';

/** How tenants ask for an amenity, beyond the names that landlords give it. */
const ALSO_ASKED_AS: Partial<Record<AmenitySlug, string>> = {
  'natural-light':
    '(?:(?:lots of|good|great|plenty of) (?:natural )?|natural |sun)light(?:ing)?|bright|sunlit|(?:light|sun)[ -](?:filled|drenched)|(?:north(?:ern)? )light|windows?(?! (?:display|unit|a/?c|front))|windowed',
  'high-ceilings': String.raw`(?:1[1-9]|[23]\d)\+?(?:['’]|[ -]?(?:ft\.?|foot|feet))\+? (?:high )?ceilings?`,
  '24-7-access': '24[ -]?(?:hours?|hrs?|h)(?: access)?|24[x-]7(?: access)?',
  'three-phase-power': '(?:3|three)[ -]?phase(?: power| electric(?:ity)?)?',
  'slop-sink': '(?:big |large |shop )?sinks?|running water|water access',
  'conference-room': 'board ?rooms?|conf\\.? (?:rooms?|rms?)',
  furnished: 'plug[ -](?:and|n|&)[ -]play',
  'noise-allowed':
    'noise is (?:allowed|ok(?:ay)?|fine)|(?:make|making) noise|(?:be|get) loud|(?:noise|music)[ -]friendly',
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
  ...FILTERS.flatMap(({ phrases = [] }) =>
    phrases.map(([source, filters]): [RegExp, Filters] => [pattern(source), filters]),
  ),
];

/** Work that is named like a feature. */
const TRADES = pattern(
  '(?:furniture|kitchen|window|pet|dog|freight) (?:mak(?:er|ing)|design(?:er)?|build(?:er|ing)|restor(?:er|ation)|groom(?:er|ing)|forward(?:er|ing)|store|shop|showroom|company|business|brand)s?',
);

/** The one value that was asked for. 'Office or loft' rules out neither. */
function onlyOne<T>(values: (T | undefined)[]): T | undefined {
  const distinct = new Set(values.filter((value) => value !== undefined));
  return distinct.size === 1 ? [...distinct][0] : undefined;
}

/** Amenities, and whatever a filter has phrases for. */
export function readFeatures(sentence: Sentence): Filters {
  for (const trade of sentence.find(TRADES)) sentence.setAside(trade, { isWish: true });
  const mentions = FEATURES.flatMap(([expression, filters]) =>
    sentence.find(expression).map((found) => {
      sentence.take(found);
      return { ...found, filters };
    }),
  );
  const { wanted, refusals } = splitNegated(sentence, mentions);
  for (const refusal of refusals) noteRefusal(sentence, refusal);
  const asked = FILTER_PARAMS.map((name) => {
    const values = wanted.map(({ filters }) => filters[name]);
    return [name, values.some(Array.isArray) ? [...new Set(values.flatMap((list) => list ?? []))] : onlyOne(values)];
  });
  return Object.fromEntries(asked.filter(([, value]) => value !== undefined));
}
