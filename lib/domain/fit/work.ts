import { processesOf } from '#lib/domain/uses/processes';
import type { UseSlug } from '#lib/domain/uses/uses';
import type { Check } from './checks';
import { NEEDS, type Need } from './needs';

type Work = {
  /** It follows 'allows' and 'space for'. */
  noun: string;
  /** The facts that most often decide it. */
  needs: Need[];
  /** No list of facts shows that a space suits it: it brings the public in, needs a license, or needs what most have. */
  needsConsent?: true;
};

const { daylight, height, water, drain, ventilation, threePhase, noise, freight, allHours, stepFree, privacy } = NEEDS;

export const WORK: Record<UseSlug, Work> = {
  office: { noun: 'office work', needs: [] },
  'art-studio': { noun: 'making art', needs: [daylight, water] },
  ceramics: { noun: 'ceramics', needs: [water, ventilation] },
  woodshop: { noun: 'woodworking', needs: [noise, ventilation, freight] },
  metalwork: { noun: 'metalwork', needs: [noise, ventilation, threePhase] },
  jewelry: { noun: 'jewelry making', needs: [ventilation, water, privacy] },
  fashion: { noun: 'fashion and textile work', needs: [daylight, freight], needsConsent: true },
  printing: { noun: 'printing', needs: [water, ventilation, freight] },
  'light-manufacturing': { noun: 'light manufacturing', needs: [threePhase, freight] },
  'photo-film': { noun: 'photo and film work', needs: [height, daylight, freight] },
  music: { noun: 'rehearsal and recording', needs: [noise, allHours] },
  'food-production': { noun: 'food production', needs: [water, ventilation, drain], needsConsent: true },
  therapy: { noun: 'therapy', needs: [privacy, stepFree], needsConsent: true },
  classes: { noun: 'classes', needs: [stepFree], needsConsent: true },
  fitness: { noun: 'dance and fitness', needs: [noise, height], needsConsent: true },
  salon: { noun: 'salon and tattoo work', needs: [water, ventilation], needsConsent: true },
  showroom: { noun: 'a showroom', needs: [daylight, freight], needsConsent: true },
  gallery: { noun: 'a gallery', needs: [height, stepFree], needsConsent: true },
  retail: { noun: 'retail', needs: [stepFree], needsConsent: true },
  events: { noun: 'events', needs: [noise, stepFree], needsConsent: true },
  storage: { noun: 'storage', needs: [freight, allHours], needsConsent: true },
};

export const isAllowed = (use: UseSlug): Check => ({ fact: `use:${use}`, is: true });
export const isBarred = (use: UseSlug): Check => ({ fact: `use:${use}`, is: false });

/** The parts of the work that a landlord may bar alone. That is said on the card, and drops no space. */
export const partialBars = (use: UseSlug) =>
  processesOf(use).map((part): { fallsShort: Check; lack: string } => ({
    fallsShort: { fact: `process:${part}`, is: false },
    lack: `No ${part}`,
  }));

/** The facts that together show a space to suit the work, where any can. */
export const decidingNeeds = (use: UseSlug) => (WORK[use].needsConsent ? [] : WORK[use].needs);

/** The landlord allows the work and states no lack, or states all that it needs. Zoning alone would let in whole districts. */
export function suits(use: UseSlug): Check {
  if (use === 'office') return { any: [isAllowed(use), { type: 'office' }] };
  const all = decidingNeeds(use).map(({ meets }) => meets);
  const lacksNothing = WORK[use].needs.flatMap(({ fallsShort: not }) => (not ? { not } : []));
  const allowed = { all: [isAllowed(use), ...lacksNothing] };
  return all.length > 0 ? { any: [allowed, { all }] } : allowed;
}
