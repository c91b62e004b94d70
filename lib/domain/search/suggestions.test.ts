import { parseSearch } from './plain-english/parse-search';
import { addressFragment, completions } from './suggestions';

test.each([
  ['bushw', 'Bushwick'],
  ['studio in long isl', 'studio in Long Island City'],
  ['bushwick/ridge', 'bushwick/Ridgewood'],
  ['office in fidi', 'office in Financial District'],
  ['hells k', "Hell's Kitchen"],
  ['loft with a slop', 'loft with a Slop sink'],
  ['doorm', 'Attended lobby'],
  ['near the l', 'near the L train'],
  ['g tr', 'G train'],
])('%j is finished as %j', (typed, text) => expect(completions(typed)[0].text).toBe(text));

test.each(['', 'loft with a', 'under $3000', 'zzz'])('%j has no ending', (typed) =>
  expect(completions(typed)).toEqual([]),
);

test('every suggestion is understood when it is chosen', () => {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const all = letters
    .flatMap((first) => [first, ...letters.map((second) => first + second)])
    .flatMap((start) => completions(`near ${start}`));
  const misread = [...new Set(all.map(({ text }) => text))].filter((text) => {
    const { filters, setAside } = parseSearch(text, '2026-12-30');
    return setAside.length > 0 || Object.keys(filters).length !== 1;
  });
  expect(all.length).toBeGreaterThan(200);
  expect(misread).toEqual([]);
});

test('an address is a number after "at", or all that was typed', () => {
  expect(addressFragment('office at 20 Ja')).toEqual({ lead: 'office at ', typed: '20 Ja' });
  expect(addressFragment('jay')).toEqual({ lead: '', typed: 'jay' });
  expect(addressFragment('a loft in DUMBO for 20')).toBeNull();
});
