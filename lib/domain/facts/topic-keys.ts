import { PROCESS_SLUGS } from '#lib/domain/uses/processes';
import { USE_SLUGS } from '#lib/domain/uses/uses';
import type { FactField } from './fact-fields';
import { COST_NAMES, type FactKey } from './facts';

const WORK = [
  ...USE_SLUGS.map((slug) => `use:${slug}` as const),
  ...PROCESS_SLUGS.map((slug) => `process:${slug}` as const),
];

/** The facts that each field speaks of. */
export const TOPIC_KEYS: Record<FactField, FactKey[]> = {
  ceilingHeight: ['ceilingFeet', 'ceilingMaxFeet'],
  power: ['amps', 'volts', 'phase'],
  floorLoad: ['floorLoad'],
  doorSize: ['doorSize'],
  freight: ['freightElevator', 'freightSize', 'freightPounds'],
  plumbing: ['water', 'floorDrain'],
  airflow: ['ventilation'],
  accessHours: ['allHours', 'accessHours'],
  noiseRules: ['noise'],
  allowedWork: WORK,
  barredWork: WORK,
  stepFree: ['stepFree'],
  tenure: ['privacy', 'sublet', 'subletUntil'],
  includedCosts: COST_NAMES.map((cost) => `cost:${cost}` as const),
};
