import fc from 'fast-check';
import { parseDate } from './date';

test('a date reads the same however it is written', () => {
  fc.assert(
    fc.property(fc.integer({ min: 36_526, max: 54_000 }), (serial) => {
      const date = new Date(Date.UTC(1899, 11, 30 + serial));
      const iso = date.toISOString().slice(0, 10);
      const written = (locale, dateStyle) => date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });
      const forms = [
        ...['short', 'medium', 'long', 'full'].map((style) => written('en-US', style)),
        ...[written('en-GB', 'long').toUpperCase(), written('en-US', 'short').replaceAll('/', '.')],
        ...[iso, iso.replaceAll('-', '/'), date.toISOString(), `${written('en-US', 'short')} 11:30 PM`, `${serial}`],
      ];
      expect(forms.map(parseDate)).toEqual(forms.map(() => iso));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('any three numbers give that very day or nothing', () => {
  fc.assert(
    fc.property(fc.nat(35), fc.nat(35), (first, second) => {
      const [month, day] = first > 12 ? [second, first] : [first, second];
      const exists = month >= 1 && month <= 12 && day >= 1 && day <= new Date(2026, month, 0).getDate();
      const iso = `2026-${`${month}`.padStart(2, '0')}-${`${day}`.padStart(2, '0')}`;
      expect(parseDate(`${first}/${second}/2026`)).toBe(exists ? iso : null);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(['Oct 04', '3/14', 'March 2026', '2026', 'Mar-26', 'Suite 1 2026', '99999'])("'%s' is not a date", (text) => {
  expect(parseDate(text)).toBeNull();
});

test('an instant falls on its day in New York', () => expect(parseDate('2026-03-14T02:00:00Z')).toBe('2026-03-13'));

test('a two-digit year in the nineties is in the past', () => expect(parseDate('1/1/99')).toBe('1999-01-01'));
