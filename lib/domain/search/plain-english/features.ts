import { AMENITIES, type AmenitySlug } from '#lib/domain/listings/amenities';
import type { Filters } from '#lib/domain/listings/filters';
import { dropNegated } from './negation';
import { pattern, type Sentence } from './sentence';

/** How tenants ask for an amenity, beyond the names that landlords give it. */
const ALSO_ASKED_AS: Partial<Record<AmenitySlug, string>> = {
  'natural-light':
    '(?:(?:lots of|good|great|plenty of) (?:natural )?|natural |sun)light(?:ing)?|bright|sunlit|light[ -]filled',
  'high-ceilings': String.raw`(?:1[1-9]|[23]\d)\+?(?:['’]|[ -]?(?:ft\.?|foot|feet)) ceilings?`,
  '24-7-access': '24[ -]?(?:hours?|hrs?|h)(?: access)?|24[x-]7(?: access)?',
  'three-phase-power': '(?:3|three)[ -]?phase(?: power| electric(?:ity)?)?',
  'noise-allowed': '(?:make|making) noise|(?:be|get) loud|(?:noise|music)[ -]friendly',
  'air-conditioning': 'air ?con|hvac',
  'roof-deck': 'roof ?top (?:deck|terrace|access)|roofdeck',
};

const spellings = (names: readonly string[]) =>
  names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => `${name.replace(/[ -]/g, '[ -]')}${name.length > 3 ? 's?' : ''}`);

const PET = '(?:pet|dog|cat|animal)s?';
const CRAFT = "(?:art|artists?|artist['’]s|creative|maker|work|industrial)";
const MONTH =
  'jan(?:uary)?|feb(?:ruary)?|march|april|may|june|july|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';

/** Earlier phrases claim their words first. */
const FEATURES: [RegExp, Filters][] = [
  ...AMENITIES.map(({ slug, label, aliases }): [RegExp, Filters] => [
    pattern([ALSO_ASKED_AS[slug] ?? [], spellings([label, ...aliases])].flat().join('|')),
    { amenities: [slug] },
  ]),
  [
    pattern(
      `${PET}[ -]?(?:friendly|(?:are )?(?:allowed|ok|okay|welcome|permitted))|friendly to ${PET}|(?:allows?|allowing|accepts?|takes?|bring|with|have|for) (?:my |our |an? )?${PET}(?![ -]?(?:friendly|allowed))|pets?|dogs`,
    ),
    { petFriendly: true },
  ],
  [pattern('coming[ -]soon|available soon|upcoming'), { availability: 'coming-soon' }],
  [pattern('pending(?: applications?)?|application pending'), { availability: 'pending' }],
  [pattern('(?:recently |already )?leased'), { availability: 'leased' }],
  // A later move suits a space that is coming soon too, and dates have no filter.
  [
    pattern(
      `(?:available|starting|move[ -]in) (?:(?:in|from|by|on) )?(?:(?:${MONTH})(?: \\d{1,2}(?:st|nd|rd|th)?)?|next (?:week|month|year))`,
    ),
    {},
  ],
  [
    pattern(
      '(?:available|ready|move[ -]in) (?:right now|now|today|immediately|asap)|move[ -]in ready|immediate(?:ly| move[ -]in| occupancy)?|asap|right (?:now|away)|available|vacant',
    ),
    { availability: 'available' },
  ],
  [
    pattern(
      `(?:${CRAFT} )?(?:loft|studio)s?|(?:artists?|art|creative|maker) ?(?:work ?)?spaces?|creative offices?|workshops?|ateliers?`,
    ),
    { type: 'loft' },
  ],
  [pattern('(?:traditional )?(?:offices?|offce|ofice|officespace)'), { type: 'office' }],
];

/** The one value that was asked for. 'Office or loft' rules out neither. */
function onlyOne<T>(values: (T | undefined)[]): T | undefined {
  const distinct = new Set(values.filter((value) => value !== undefined));
  return distinct.size === 1 ? [...distinct][0] : undefined;
}

/** Amenities, pets, availability and the type of space. */
export function readFeatures(sentence: Sentence): Filters {
  const mentions = FEATURES.flatMap(([expression, filters]) =>
    sentence.find(expression).map((found) => {
      sentence.take(found);
      return { ...found, filters };
    }),
  );
  const wanted = dropNegated(sentence, mentions).map(({ filters }) => filters);
  const amenities = [...new Set(wanted.flatMap((filters) => filters.amenities ?? []))];
  return {
    type: onlyOne(wanted.map(({ type }) => type)),
    availability: onlyOne(wanted.map(({ availability }) => availability)),
    amenities: amenities.length ? amenities : undefined,
    petFriendly: onlyOne(wanted.map(({ petFriendly }) => petFriendly)),
  };
}
