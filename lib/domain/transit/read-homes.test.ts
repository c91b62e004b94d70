import { decodeHomes, encodeHomes, HOMES } from './homes';
import { readHomes } from './read-homes';
import { MAX_TEAM_SIZE, wayBack } from './team';

const labels = (text) => readHomes(text).homes.map(({ label }) => label);

test.each([
  ['Bedford Avenue', 'Bedford Av (L)'],
  ['bedford L', 'Bedford Av (L)'],
  ['86th street (Q)', '86 St (Q)'],
  ['7th Ave F train', '7 Av (F, G)'],
  ['Nostrand A/C', 'Nostrand Av (A, C)'],
  ['Avenue J', 'Avenue J (Q)'],
  ['Myrtle-Wyckoff', 'Myrtle-Wyckoff Avs (L, M)'],
  ['York Street station', 'York St (F)'],
  ['bed stuy', 'Bedford-Stuyvesant'],
  ['Park Slope, Brooklyn, NY', 'Park Slope'],
  ['Park Slope Brooklyn', 'Park Slope'],
  ['astoria (queens) NY', 'Astoria'],
  ['Mott Haven in the Bronx', 'Mott Haven'],
  ['Chelsea Staten Island', 'Chelsea, Staten Island'],
  ['Downtown Brooklyn', 'Downtown Brooklyn'],
  ['Chelsea, Staten Island', 'Chelsea, Staten Island'],
  ['2. Astoria', 'Astoria'],
  ['11211-1234', '11211'],
  ['190 Dean St, Brooklyn, NY 11217', '11217'],
  ['Ana\tAstoria', 'Astoria'],
  ['Astoria\tAna', 'Astoria'],
  ['Ana, 11375', '11375'],
])('%j is %s', (text, label) => expect(labels(text)).toEqual([label]));

test.each([
  ['23rd St', 'Several stations have that name. Write 23 St (1), 23 St (C, E)'],
  ['23 St', '23 St-Baruch College (6)'],
  ['York St (A)', 'The A does not stop there. Write York St (F).'],
  ['Park Slop', 'Did you mean Park Slope?'],
  ['07030', 'outside the five boroughs'],
  ['Brooklyn', 'too large an area'],
  ['Bay Terrace', 'Add the borough'],
  ['Kensington, Maryland', 'Not a subway station'],
  ['11211, 11215', 'several places'],
  ['Governors Island', 'No subway station'],
  ['x'.repeat(500), 'Too long'],
])('%j is refused with its line and the reason', (text, message) => {
  expect(readHomes(`Astoria\r\n\r\n${text}`)).toMatchObject({
    homes: [{ label: 'Astoria' }],
    problems: [{ line: 3, message: expect.stringContaining(message) }],
  });
});

test('a pasted column may have a heading, and the same place twice is two people', () => {
  expect(readHomes('Home ZIP\n11211\n11211\n')).toMatchObject({
    homes: [{ id: '11211' }, { id: '11211' }],
    problems: [],
  });
});

test('a saved team reads back as it was shown', () => {
  const shown = [...HOMES.values()].map(({ label }) => label).filter((label) => label !== 'Governors Island');
  expect(labels(shown.join('\n'))).toEqual(shown);
});

test('the largest team fits in a cookie, and a damaged cookie loses only what is damaged', () => {
  const longest = [...HOMES.values()].sort((a, b) => b.id.length - a.id.length)[0];
  const cookie = encodeHomes(Array(MAX_TEAM_SIZE + 1).fill(longest));
  expect(cookie.length).toBeLessThan(3000);
  expect(decodeHomes(cookie)).toHaveLength(MAX_TEAM_SIZE);
  expect(decodeHomes('11211.nowhere..s-L08').map(({ id }) => id)).toEqual(['11211', 's-L08']);
});

test('the form leads back to this site only, and to no commute sort without a team', () => {
  expect(wayBack('/neighborhoods/soho?type=loft&sort=commute', false)).toBe('/neighborhoods/soho?type=loft');
  for (const elsewhere of [null, 'https://example.com', '//example.com', '/\\example.com'])
    expect(wayBack(elsewhere, true)).toBe('/?sort=commute#properties');
  expect(wayBack('/.//example.com', true)).toBe('/example.com');
});
