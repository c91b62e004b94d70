import { plural } from '#lib/domain/format';

export const TIMED_STEPS = {
  answer: 'Inquiry to first answer',
  tour: 'Inquiry to booked tour',
  offer: 'Tour or inquiry to offer',
  agreement: 'Offer to agreement',
  signing: 'Agreement to signing',
};

export const PIPELINE_PAGES = { desk: '/admin/pipeline', landlord: '/landlord/pipeline' };

export function durationText(hours: number) {
  if (hours < 1) return `${Math.max(1, Math.round(hours * 60))} min`;
  return hours < 48 ? plural(Math.round(hours), 'hour') : plural(Math.round(hours / 24), 'day');
}
