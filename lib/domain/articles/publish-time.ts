const NEW_YORK_MINUTE = new Intl.DateTimeFormat('sv-SE', {
  timeZone: 'America/New_York',
  dateStyle: 'short',
  timeStyle: 'short',
});

/** New York's clock at a moment, as a datetime-local input holds it. */
export const newYorkMinute = (moment: Date) => NEW_YORK_MINUTE.format(moment).replace(' ', 'T');
