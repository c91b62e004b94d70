import { addDays } from '#lib/domain/calendar';
import { count, plural } from '#lib/domain/format';
import type { FunnelCounts } from './shapes';

/** The longest stays within VISITS_KEPT_DAYS. */
export const FUNNEL_DAYS = [7, 30, 90];
const USUAL_DAYS = 30;

export type Period = { days: number; firstDay: string; lastDay: string };

/** Whole New York days, today included. */
export function periodOf(choice: string | null, today: string): Period {
  const days = FUNNEL_DAYS.find((length) => String(length) === choice) ?? USUAL_DAYS;
  return { days, firstDay: addDays(today, 1 - days), lastDay: today };
}

export const funnelSteps = ({ searched, opened, inquired }: FunnelCounts) => [
  { label: 'Searched', value: searched },
  { label: 'Also opened a listing', value: opened },
  { label: 'Also inquired', value: inquired },
];

export const funnelFinding = ({ searched, inquired }: FunnelCounts) =>
  `${count(inquired)} of ${plural(searched, 'visit')} that searched also opened a listing and inquired`;
