import { count, dateText } from '#lib/domain/format';
import { processesOf } from '#lib/domain/uses/processes';
import { USES } from '#lib/domain/uses/uses';
import type { FactField } from './fact-fields';
import { COST_NAMES, COSTS, type Facts } from './facts';
import type { Topic } from './questions';

type Part = string | false | undefined;
type Wording = {
  label: string;
  /** The fields that state it. */
  fields: FactField[];
  parts(facts: Facts): Part[];
  /** Whether what is known leaves nothing to ask. By default, anything that is known does. */
  isWhole?(facts: Facts): boolean;
};

const either = (value: boolean | undefined, yes: string, no: string) => value !== undefined && (value ? yes : no);
const listed = (label: string, names: string[]) => names.length > 0 && `${label}: ${names.join(', ').toLowerCase()}`;

const workThatIs = (facts: Facts, isAllowed: boolean) =>
  USES.flatMap(({ slug, label }) => [
    ...(facts[`use:${slug}`] === isAllowed ? [label] : []),
    ...processesOf(slug).filter((part) => facts[`process:${part}`] === isAllowed),
  ]);
export const costsThatAre = (facts: Facts, isIncluded: boolean) =>
  COST_NAMES.filter((cost) => facts[`cost:${cost}`] === isIncluded).map((cost) => COSTS[cost]);

const MONTH = { month: 'long', year: 'numeric', timeZone: 'UTC' } as const;
const endText = (date: string) =>
  date.length > 7 ? dateText(date) : new Date(date).toLocaleDateString('en-US', MONTH);

function ceilingText({ ceilingFeet: least, ceilingMaxFeet: most }: Facts) {
  if (!least) return most ? `Up to ${most} ft` : undefined;
  return most ? `${least} to ${most} ft` : `${least} ft`;
}

const WATER = {
  'in-unit': 'Water in the space',
  yes: 'Has water',
  shared: 'Shared sink, outside the space',
  none: 'No sink in the space',
};
const NOISE = { allowed: 'Allowed', limited: 'With limits', barred: 'Quiet work only' };

export const TOPIC_WORDING: Record<Topic, Wording> = {
  ceiling: {
    label: 'Ceiling height',
    fields: ['ceilingHeight'],
    parts: (facts) => [ceilingText(facts)],
    isWhole: (facts) => 'ceilingFeet' in facts,
  },
  power: {
    label: 'Power',
    fields: ['power'],
    parts: ({ amps, volts, phase }) => [
      [amps && `${count(amps)} amps`, volts && `${volts} V`, phase && (phase === 3 ? '3-phase' : 'single-phase')]
        .filter(Boolean)
        .join(', '),
    ],
    isWhole: (facts) => 'amps' in facts && 'phase' in facts,
  },
  floorLoad: {
    label: 'Floor load',
    fields: ['floorLoad'],
    parts: ({ floorLoad }) => [!!floorLoad && `${count(floorLoad)} lb per sq ft`],
  },
  door: { label: 'Door size', fields: ['doorSize'], parts: ({ doorSize }) => [doorSize] },
  freight: {
    label: 'Freight elevator',
    fields: ['freight'],
    parts: ({ freightElevator, freightSize, freightPounds }) => [
      [freightSize, freightPounds && `${count(freightPounds)} lb`].filter(Boolean).join(', ') ||
        either(freightElevator, 'Yes', 'None'),
    ],
    isWhole: (facts) => facts.freightElevator === false || 'freightSize' in facts,
  },
  water: {
    label: 'Water and drains',
    fields: ['plumbing'],
    parts: ({ water, floorDrain }) => [water && WATER[water], either(floorDrain, 'Floor drain', 'No floor drain')],
    isWhole: ({ water }) => water !== undefined && water !== 'yes',
  },
  ventilation: {
    label: 'Ventilation',
    fields: ['airflow'],
    parts: ({ ventilation }) => [either(ventilation, 'Yes', 'None')],
  },
  access: {
    label: 'Hours of access',
    fields: ['accessHours'],
    parts: ({ allHours, accessHours }) => [accessHours ?? either(allHours, '24 hours', 'Not at all hours')],
    isWhole: ({ allHours, accessHours }) => Boolean(allHours || accessHours),
  },
  noise: { label: 'Noise', fields: ['noiseRules'], parts: ({ noise }) => [noise && NOISE[noise]] },
  work: {
    label: 'Kinds of work',
    fields: ['allowedWork', 'barredWork'],
    parts: (facts) => [listed('Allowed', workThatIs(facts, true)), listed('Not allowed', workThatIs(facts, false))],
    // No listing speaks of every kind.
    isWhole: () => false,
  },
  stepFree: {
    label: 'Step-free access',
    fields: ['stepFree'],
    parts: ({ stepFree }) => [either(stepFree, 'Yes', 'No')],
  },
  tenure: {
    label: 'Private, shared or sublet',
    fields: ['tenure'],
    parts: ({ privacy, sublet, subletUntil }) => [
      privacy && (privacy === 'private' ? 'Private' : 'Shared'),
      either(sublet, subletUntil ? `Sublet until ${endText(subletUntil)}` : 'Sublet', 'Direct lease'),
    ],
    isWhole: ({ privacy, sublet, subletUntil }) => Boolean(privacy && (sublet === false || subletUntil)),
  },
  costs: {
    label: 'Costs in the rent',
    fields: ['includedCosts'],
    parts: (facts) => [listed('Included', costsThatAre(facts, true)), listed('Extra', costsThatAre(facts, false))],
    isWhole: (facts) => 'cost:electricity' in facts && 'cost:heat' in facts,
  },
};

/** What is known of a topic, or null. */
export function topicText(topic: Topic, facts: Facts) {
  const text = TOPIC_WORDING[topic].parts(facts).filter(Boolean).join('. ');
  return text ? text.charAt(0).toUpperCase() + text.slice(1) : null;
}
