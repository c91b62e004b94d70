// Plain data, which browsers may load.
import type { ProcessSlug } from '#lib/domain/uses/processes';
import type { UseSlug } from '#lib/domain/uses/uses';

export const COSTS = {
  electricity: 'Electricity',
  heat: 'Heat',
  cooling: 'Air conditioning',
  water: 'Water',
  gas: 'Gas',
  internet: 'Internet',
  cleaning: 'Cleaning',
  trash: 'Trash removal',
  taxes: 'Property taxes',
};
export type Cost = keyof typeof COSTS;
export const COST_NAMES = Object.keys(COSTS) as Cost[];

export type PlainFacts = {
  /** The lowest that is stated: 12 of '12-14 ft'. */
  ceilingFeet: number;
  /** The top of a range, or of 'up to 16 ft'. */
  ceilingMaxFeet: number;
  amps: number;
  volts: number;
  phase: 1 | 3;
  /** Pounds per sq ft. */
  floorLoad: number;
  doorSize: string;
  freightElevator: boolean;
  freightSize: string;
  freightPounds: number;
  /** 'yes' does not say where. */
  water: 'in-unit' | 'yes' | 'shared' | 'none';
  floorDrain: boolean;
  ventilation: boolean;
  /** Open to tenants at any hour of any day. */
  allHours: boolean;
  accessHours: string;
  noise: 'allowed' | 'limited' | 'barred';
  stepFree: boolean;
  privacy: 'private' | 'shared';
  sublet: boolean;
  /** YYYY-MM-DD, or YYYY-MM where no day is stated. */
  subletUntil: string;
};

/**
 * The facts that decide whether work can be done in a space. One that is unknown has no key. They are flat, so that
 * `listings.facts` can lay one source over another. A use or a process is true where allowed, and a cost where
 * the rent includes it.
 */
export type Facts = Partial<PlainFacts & Record<`use:${UseSlug}` | `process:${ProcessSlug}` | `cost:${Cost}`, boolean>>;
export type FactKey = keyof Facts;

/** Null takes a fact back to unknown, whatever the description says. */
export type FactClaims = { [Key in FactKey]?: Facts[Key] | null };

/** A sheet's cell or a form's input: its words, and what they were read as. */
export type Statement = { words: string; facts: FactClaims };
