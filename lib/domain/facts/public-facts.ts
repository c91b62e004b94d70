import { z } from 'zod';
import { PROCESS_SLUGS } from '#lib/domain/uses/processes';
import { USE_SLUGS } from '#lib/domain/uses/uses';
import { COST_NAMES, type Facts } from './facts';

const uses = z.array(z.enum(USE_SLUGS));
const processes = z.array(z.enum(PROCESS_SLUGS));
const costs = z.array(z.enum(COST_NAMES));

export const publicFactsSchema = z
  .object({
    ceilingFeet: z.number().describe('The lowest height that is stated.'),
    ceilingMaxFeet: z.number().describe('The top of a range.'),
    amps: z.number(),
    volts: z.number(),
    phase: z.literal([1, 3]),
    floorLoad: z.number().describe('Pounds per sq ft.'),
    doorSize: z.string(),
    freightElevator: z.boolean(),
    freightSize: z.string(),
    freightPounds: z.number(),
    water: z.enum(['in-unit', 'yes', 'shared', 'none']).describe('`yes` does not say where.'),
    floorDrain: z.boolean(),
    ventilation: z.boolean(),
    allHours: z.boolean().describe('Access at any hour.'),
    accessHours: z.string(),
    noise: z.enum(['allowed', 'limited', 'barred']),
    stepFree: z.boolean(),
    privacy: z.enum(['private', 'shared']),
    sublet: z.boolean(),
    subletUntil: z.string().describe('`YYYY-MM-DD`, or `YYYY-MM`.'),
    allowedUses: uses,
    barredUses: uses,
    allowedProcesses: processes,
    barredProcesses: processes.describe('Each bars only that part of a use.'),
    includedCosts: costs,
    extraCosts: costs,
  })
  .partial();

const LISTS = {
  use: ['barredUses', 'allowedUses'],
  process: ['barredProcesses', 'allowedProcesses'],
  cost: ['extraCosts', 'includedCosts'],
} as const;

/** As the API gives them, with uses and costs in lists. */
export function publicFacts(facts: Facts): z.infer<typeof publicFactsSchema> {
  const plain: Record<string, unknown> = {};
  const lists: Record<string, string[]> = {};
  for (const [key, value] of Object.entries(facts)) {
    const [kind, name] = key.split(':');
    if (name && (kind === 'use' || kind === 'process' || kind === 'cost'))
      (lists[LISTS[kind][value ? 1 : 0]] ??= []).push(name);
    else plain[key] = value;
  }
  return { ...plain, ...lists };
}
