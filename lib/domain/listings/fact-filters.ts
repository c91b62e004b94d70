import { COST_NAMES, COSTS, type Cost } from '#lib/domain/facts/facts';
import { count } from '#lib/domain/format';
import { findUse, USE_SLUGS } from '#lib/domain/uses/uses';
import { chipEach, filter, optionsOf, ticksOf, type Fields } from './filter-spec';

export const MOST = { minCeiling: 60, minAmps: 4000, minFloorLoad: 2000 };

const TITLE = 'Your work';
const UNSTATED = 'Spaces that do not say come last.';
const USUAL_COSTS: Cost[] = ['electricity', 'heat', 'water', 'internet'];

/** The server makes one test of them all, from lib/domain/fit. */
const FACT = { role: 'feature', importance: 2, toDatabase: () => ({}) } as const;

const workLabel = (slug: string) => findUse(slug)?.label;
const costLabel = (cost: string) => `${COSTS[cost as Cost]} included`;

function least<Name extends keyof typeof MOST>(
  name: Name,
  {
    chipOrder,
    label,
    unit,
    steps,
    note,
  }: { chipOrder: number; label: string; unit: string; steps: number[]; note: string },
) {
  type Values = { [Key in Name]?: number };
  const text = (value: number) => `${count(value)}+ ${unit}`;
  return {
    ...FACT,
    params: { [name]: { kind: 'wholeNumber' as const, min: 1, max: MOST[name], note: `${note} ${UNSTATED}` } },
    chipOrder,
    chips: ({ [name]: value }: Values) => (value ? text(value) : undefined),
    fields: ({ [name]: value }: Values): Fields => ({
      title: TITLE,
      selects: [{ name, label, any: 'Any', value, options: optionsOf<number>(steps, text, value) }],
    }),
  };
}

function flag<Name extends string>(
  name: Name,
  { chipOrder, label, note }: { chipOrder: number; label: string; note: string },
) {
  type Values = { [Key in Name]?: true };
  return {
    ...FACT,
    params: { [name]: { kind: 'flag' as const, note: `\`1\` or \`true\`. ${note} ${UNSTATED}` } },
    chipOrder,
    chips: (values: Values) => (values[name] ? label : undefined),
    fields: (values: Values): Fields => ({
      title: 'Access and terms',
      ticks: [{ name, value: '1', label, isChecked: Boolean(values[name]) }],
    }),
  };
}

/** The filters that go by what a listing states. Each drops a space only for what it does state. */
export const FACT_FILTERS = {
  use: filter(
    {
      use: {
        kind: 'oneOf',
        values: USE_SLUGS,
        note: 'The work that you do. Drops spaces whose landlord bars it, and puts first those known to suit it. Zoning hides none.',
      },
    },
    {
      ...FACT,
      chipOrder: 5.5,
      importance: 4,
      // 'Office' is a type's chip too.
      chips: ({ use }) => use && (use === 'office' ? 'Office work' : workLabel(use)),
      fields: ({ use: value }) => ({
        title: TITLE,
        selects: [
          { name: 'use', label: 'Kind of work', any: 'Any', value, options: optionsOf(USE_SLUGS, workLabel, value) },
        ],
      }),
    },
  ),

  ceiling: least('minCeiling', {
    chipOrder: 15,
    label: 'Ceiling height',
    unit: 'ft ceilings',
    steps: [9, 10, 12, 14, 16, 20],
    note: 'Feet, at the highest point stated. Drops lower ceilings.',
  }),
  power: least('minAmps', {
    chipOrder: 16,
    label: 'Power',
    unit: 'amps',
    steps: [60, 100, 200, 400],
    note: 'Amps. Drops spaces with fewer.',
  }),
  floorLoad: least('minFloorLoad', {
    chipOrder: 17,
    label: 'Floor load',
    unit: 'lb/sq ft floor',
    steps: [75, 100, 125, 150, 200, 250],
    note: 'Pounds per sq ft. Drops floors that bear less.',
  }),

  stepFree: flag('stepFree', { chipOrder: 18, label: 'Step-free', note: 'Drops spaces with steps on the way in.' }),
  privacy: flag('private', { chipOrder: 19, label: 'Private', note: 'Drops shared spaces.' }),
  sublet: flag('noSublet', { chipOrder: 20, label: 'No sublets', note: 'Drops sublets.' }),

  included: filter(
    {
      included: {
        kind: 'listOf',
        values: COST_NAMES,
        note: `Costs that the rent must include, separated by commas. Drops spaces that charge one apart. ${UNSTATED}`,
      },
    },
    {
      ...FACT,
      chipOrder: 21,
      chips: ({ included }) => chipEach('included', included, costLabel),
      fields: ({ included }) => ({
        title: 'Access and terms',
        ticks: ticksOf('included', USUAL_COSTS, costLabel, included),
      }),
    },
  ),
};
