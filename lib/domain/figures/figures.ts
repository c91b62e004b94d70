import { addDays, daysBetween } from '#lib/domain/calendar';
import { dateText, plural } from '#lib/domain/format';
import { sum } from '#lib/domain/statistics';
import type { DayFigures, Figures } from './shapes';

/** Views and saves are kept for 100 days, which bounds these. */
export const PERIODS = {
  month: { label: '30 days', days: 30, step: 1, unit: 'day' },
  quarter: { label: '13 weeks', days: 91, step: 7, unit: 'week' },
} as const;
export type PeriodName = keyof typeof PERIODS;

export const periodOf = (asked: unknown): PeriodName => (asked === 'quarter' ? asked : 'month');

export const FIGURES = {
  views: { label: 'Views', noun: ['view', 'views'] },
  saves: { label: 'Saves', noun: ['save', 'saves'] },
  inquiries: { label: 'Inquiries', noun: ['inquiry', 'inquiries'] },
  tours: { label: 'Tour requests', noun: ['tour request', 'tour requests'] },
} as const;
export type FigureName = keyof typeof FIGURES;
export const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[];

/** private.daily_figures, in words. */
export const DEFINITIONS = {
  views: 'A view is one visit that opened the space’s page, yours included.',
  saves: 'A save is one visitor adding the space to their list.',
  inquiries:
    'Inquiries include tour requests, and leave out spam. A landlord’s are those that the tenant confirmed or the leasing desk passed on.',
};

export const figureText = (name: FigureName, value: number) =>
  plural(value, FIGURES[name].noun[0], FIGURES[name].noun[1]);

export const viewsBeginNote = (day: string | null) => day && `Our record of views begins on ${dateText(day)}.`;

export function totalOf(days: Figures[]): Figures {
  const total = (name: FigureName) => sum(days.map((day) => day[name]));
  return { views: total('views'), saves: total('saves'), inquiries: total('inquiries'), tours: total('tours') };
}

export const shortDate = (day: string) => dateText(day).replace(/, \d+$/, '');

export type Step = Figures & { from: string; to: string };

/** Steps of so many days that end on `to`, oldest first. Only the oldest can be short. */
export function stepsOf(days: DayFigures[], from: string, to: string, step: number): Step[] {
  return Array.from({ length: Math.floor(daysBetween(from, to) / step) + 1 }, (_, index) => {
    const last = addDays(to, -index * step);
    const first = addDays(last, 1 - Math.min(step, daysBetween(from, last) + 1));
    return { from: first, to: last, ...totalOf(days.filter(({ day }) => day >= first && day <= last)) };
  }).reverse();
}

/** A chart's title: the total, and its peak where one step stands above the rest. */
export function findingOf(name: FigureName, steps: Step[]) {
  const total = totalOf(steps)[name];
  if (total === 0) return `No ${FIGURES[name].noun[1]} in this period`;
  const most = Math.max(...steps.map((step) => step[name]));
  const peaks = steps.filter((step) => step[name] === most);
  const step = peaks.length === 1 ? peaks[0] : steps.findLast((each) => each[name] > 0);
  if (!step) return figureText(name, total);
  const when = step.from === step.to ? `on ${shortDate(step.to)}` : `in the week to ${shortDate(step.to)}`;
  const which = total === 1 ? '' : most === total ? 'all ' : peaks.length === 1 ? 'the most ' : 'the latest ';
  return `${figureText(name, total)}, ${which}${when}`;
}
