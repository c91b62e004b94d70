export const MAX_STOPS = 8;

/** `atOnce` and `perDay` are for one network address. */
export const HOLDS = { minutes: 30, atOnce: MAX_STOPS, perDay: 2 * MAX_STOPS, perHost: 2 * MAX_STOPS };

export const DESK_TOURS_PAGE = '/admin/tours';
export const LANDLORD_TOURS_PAGE = '/landlord/tours';

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
export const LENGTHS = [15, 30, 45, 60, 90];
export const NOTICES = [0, 1, 2, 4, 12, 24, 48, 72];
export const TRAVELS = [0, 15, 30, 45, 60, 90];
export const MAX_PARTIES = 50;
export const SPANS_A_DAY = [0, 1];

/** 6 AM to 10 PM, which keeps clear of the hour that a clock change skips or repeats. */
export const CLOCKS = Array.from(
  { length: 33 },
  (_, step) => `${String(6 + Math.floor(step / 2)).padStart(2, '0')}:${step % 2 ? 3 : 0}0`,
);

/** The name of a control in the form of weekly hours. Monday is 1. */
export const spanField = (day: number, span: number, end: 'from' | 'to') => `${end}-${day}-${span}`;
