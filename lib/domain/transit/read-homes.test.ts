import { unplacedHome } from './home';
import { decodeHomes, encodeHomes, HOMES } from './homes';
import { readHomes, whyNotCounted } from './read-homes';
import { MAX_TEAM_SIZE, wayBack } from './team';

const labels = (text) => readHomes(text).homes.map(({ label, kind }) => kind !== 'unplaced' && label);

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
  ['Hoboken', 'Hoboken, NJ'],
  ['Montclair NJ', 'Montclair, NJ'],
  ['south orange, N.J.', 'South Orange, NJ'],
  ['Yonkers, New York', 'Yonkers, NY'],
  ['Garden City, Long Island', 'Garden City, NY'],
  ['Ana, Stamford, CT', 'Stamford, CT'],
  ['Ana\tRidgewood\tNJ', 'Ridgewood, NJ'],
  ['Port Washington', 'Port Washington, NY'],
  ['Newark', 'Newark, NJ'],
  ['Newark PATH', 'Newark (PATH)'],
  ['Newark Penn', 'Newark Penn Station (NJ Transit)'],
  ['Woodside', 'Woodside'],
  ['Woodside LIRR', 'Woodside (LIRR)'],
  ['14th St (PATH)', '14th Street (PATH)'],
  ['Grove St, Jersey City', 'Grove Street (PATH)'],
  ['10583', '10583'],
  ['7030', '07030'],
])('%j is %s', (text, label) => expect(labels(text)).toEqual([label]));

test.each([
  ['23rd St', 'Several stations have that name. Write 23 St (1), 23 St (C, E)', true],
  ['23 St', '23 St-Baruch College (6)', true],
  ['York St (A)', 'The A does not stop there. Write York St (F).', true],
  ['Jamaica station', 'Jamaica (LIRR)', true],
  ['Harrison', 'Write “Harrison, NJ” or “Harrison, NY”', true],
  ['Bay Terrace', 'Add the borough', true],
  ['11211, 11215', 'several places', true],
  ['x'.repeat(500), 'Too long', true],
  ['Park Slop', 'Did you mean Park Slope?', false],
  ['90210', 'Not a ZIP code that we know', false],
  ['Brooklyn', 'too large an area', false],
  ['Westchester', 'too large an area', false],
  ['Kensington, Maryland', 'Not a station, town', false],
  ['Ana\tNewark, DE', 'Not a station, town', false],
  ['Springfield, Queens', 'Not a station, town', false],
  ['Nyack', 'within 3 miles on its side of the water', false],
])('%j is kept untimed, with its line and the reason', (text, message, isQuestion) => {
  const { homes, problems } = readHomes(`Astoria\r\n\r\n${text}`);
  expect(problems).toMatchObject([{ line: 3, message: expect.stringContaining(message), isQuestion }]);
  expect(homes).toHaveLength(2);
  expect(decodeHomes(encodeHomes(homes))).toEqual(homes);
  if (!isQuestion) expect(whyNotCounted(homes[1])).toContain(message);
});

test('a pasted column may have a heading, and the same place twice is two people', () => {
  expect(readHomes('Home ZIP\n11211\n11211\n')).toMatchObject({
    homes: [{ id: '11211' }, { id: '11211' }],
    problems: [],
  });
});

test('a saved team reads back as it was shown', () => {
  const shown = [...HOMES.values()]
    .filter(
      ({ kind, label, isBeyondCity }, at) =>
        !isBeyondCity || kind === 'station' || /County/.test(label) || at % 10 === 0,
    )
    .map(({ label }) => label);
  expect(labels(shown.join('\n'))).toEqual(shown);
});

test('the largest team fits in a cookie, and a damaged cookie loses only what is damaged', () => {
  const longest = [...HOMES.values(), unplacedHome('東京'.repeat(40))].sort((a, b) => b.id.length - a.id.length)[0];
  const cookie = encodeHomes(Array(MAX_TEAM_SIZE + 1).fill(longest));
  expect(cookie.length).toBeLessThan(3500);
  expect(decodeHomes(cookie)).toHaveLength(MAX_TEAM_SIZE);
  expect(decodeHomes('11211.nowhere..x-%.x-A.x-AAAA.s-L08').map(({ id }) => id)).toEqual(['11211', 's-L08']);
});

test('the form leads back to this site only, and to no commute sort without a team', () => {
  expect(wayBack('/neighborhoods/soho?type=loft&sort=commute', false)).toBe('/neighborhoods/soho?type=loft');
  for (const elsewhere of [null, 'https://example.com', '//example.com', '/\\example.com'])
    expect(wayBack(elsewhere, true)).toBe('/?sort=commute#properties');
  expect(wayBack('/.//example.com', true)).toBe('/example.com');
});

test('a person whose name is a town’s is not timed from that town', () => {
  const rows = ['Name\tHome', 'Ana\tAstoria', 'Ben\tHoboken', 'Elizabeth\tBoston', 'Madison\tBushwick', 'Raj\tRye'];
  const { homes, problems } = readHomes(rows.join('\n'));
  expect(homes.map(({ label }) => label)).toEqual(['Astoria', 'Hoboken, NJ', 'Boston', 'Bushwick', 'Rye, NY']);
  expect(problems).toMatchObject([{ line: 4, isQuestion: false }]);
});

test('everyday short forms are read, or get a hint', () => {
  const { homes, problems } = readHomes('Secaucus Jct\nGreenwich, Conn.\nHastings');
  expect(homes.map(({ label }) => label)).toEqual(['Secaucus Junction (NJ Transit)', 'Greenwich, CT', 'Hastings']);
  expect(problems[0].message).toContain('Did you mean Hastings-on-Hudson, NY?');
});
