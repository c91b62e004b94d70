import { dice, type Dice } from '#lib/domain/dice';
import type { FactField } from '#lib/domain/facts/fact-fields';
import { readStatement } from '#lib/domain/facts/read-statement';
import type { Statements } from '#lib/domain/facts/resolve-facts';
import type { AmenitySlug } from '#lib/domain/listings/amenities';
import type { SpaceType } from '#lib/domain/listings/space';
import type { Unit } from './units';

const WELCOME: Record<SpaceType | 'workshop', string[]> = {
  workshop: [
    'woodworking',
    'metalwork',
    'ceramics',
    'printmaking',
    'light manufacturing',
    'food production',
    'jewelry',
    'music',
    'storage',
    'artists',
    'sewing',
  ],
  loft: ['photography', 'showrooms', 'fashion', 'galleries', 'yoga', 'classes', 'events', 'retail', 'offices'],
  'creative-space': ['artists', 'jewelry', 'sewing', 'photography', 'tattoo artists', 'classes', 'music'],
  office: ['offices', 'therapists', 'tutoring', 'showrooms'],
};
const BARRED = ['woodworking', 'welding', 'music', 'food production', 'events'];
const [ALL_OF, ANY_OF] = [new Intl.ListFormat('en-US'), new Intl.ListFormat('en-US', { type: 'disjunction' })];

const sometimes = <T>(roll: Dice, odds: number, choices: T[]) => (roll.chance(odds) ? roll.pick(choices) : undefined);

/** As real listings have them: some in columns, some in the description, and many not at all. They agree with the amenities. */
export function sampleFacts({ building, type, floor, seed }: Unit, amenities: AmenitySlug[]) {
  const roll = dice(seed, 'facts');
  const ofBuilding = dice(building.number, 'building facts');
  const has = (slug: AmenitySlug) => amenities.includes(slug);
  const isIndustrial = ['warehouse', 'factory'].includes(building.style);
  const isWorkshop = isIndustrial && type !== 'office';

  const cells: Partial<Record<FactField, string | false>> = {
    floorLoad: sometimes(ofBuilding, 0.6, isIndustrial ? ['125 psf', '150 psf', '200 psf'] : ['50 psf', '75 psf']),
    stepFree: sometimes(ofBuilding, 0.6, building.style === 'tower' ? ['Yes'] : ['Yes', 'Yes', 'No']),
    freight: sometimes(ofBuilding, has('freight-elevator') ? 0.6 : 0, ['6 x 8 ft, 3,000 lb', '8 x 10 ft, 5,000 lb']),
    accessHours: !has('24-7-access') && ofBuilding.pick(['7am to 10pm', 'Mon-Sat 8am-8pm']),
    power: sometimes(
      roll,
      isWorkshop ? 0.75 : 0.3,
      has('three-phase-power')
        ? ['100A 3-phase', '200A 3-phase 208V', '400A 3-phase']
        : ['60 amps', '100 amps, single phase'],
    ),
    doorSize: sometimes(roll, isWorkshop ? 0.45 : 0, floor === 1 ? ['10x12 roll-up door'] : ['6 x 8 ft', '42 x 84 in']),
    tenure: sometimes(roll, 0.5, [
      'Private, direct lease',
      'Private, direct lease',
      'Private',
      type === 'creative-space' ? 'Private, sublet' : 'Shared',
    ]),
  };
  const statements: Statements = Object.fromEntries(
    Object.entries(cells).flatMap(([field, text]) =>
      text ? [[field, readStatement(field as FactField, text).value]] : [],
    ),
  );

  const feet = has('high-ceilings') ? roll.whole(12, 16) : roll.whole(9, 11);
  const kinds = WELCOME[isWorkshop ? 'workshop' : type].filter(
    (kind) => (kind !== 'music' || has('noise-allowed')) && (kind !== 'ceramics' || has('slop-sink')),
  );
  const welcome = roll.chance(0.55) ? roll.shuffle(kinds).slice(0, 3) : [];
  const barred = roll.shuffle(
    BARRED.filter(
      (kind) => !welcome.includes(kind.replace('welding', 'metalwork')) && !(kind === 'music' && has('noise-allowed')),
    ),
  );
  const sentences = [
    sometimes(roll, 0.7, [`Ceilings are ${feet} ft.`, `It has ${feet} ft ceilings.`]),
    sometimes(roll, type !== 'office' && !has('slop-sink') ? 0.3 : 0, ['There is a shared sink in the hallway.']),
    sometimes(roll, isWorkshop && has('slop-sink') ? 0.5 : 0, [
      'The sink is in the unit.',
      'Sink in the unit, and a floor drain.',
    ]),
    welcome.length > 0 && `Suitable for ${ALL_OF.format(welcome)}.`,
    sometimes(roll, type === 'office' ? 0 : 0.35, [`No ${ANY_OF.format(barred.slice(0, 2))}.`]),
    sometimes(roll, type === 'office' || has('noise-allowed') ? 0 : 0.25, ['No noise after 8pm.', 'Quiet uses only.']),
    sometimes(roll, 0.5, [
      'Heat included, electric extra.',
      'Heat and water are included.',
      'Electricity, heat and wifi are included.',
      'Tenant pays electric.',
    ]),
  ];
  return { statements, sentences: sentences.filter(Boolean).join(' ') };
}
