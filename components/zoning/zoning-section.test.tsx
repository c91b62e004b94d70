import { render, screen } from '@testing-library/react';
import { ZoningSection } from './zoning-section';

const LOT = {
  bbl: '1001807505',
  zoning: 'C6-2A',
  zoning_districts: ['C6-2A'],
  overlays: [],
  special_districts: [],
  in_flood_zone_2007: false,
  in_flood_zone_2015: true,
  version: '26v2',
  read_at: '2026-12-01T12:00:00Z',
};
const show = (lot, isSample = false) =>
  render(
    <ZoningSection
      parcel={lot && { lot, bbl: null, bin: null, statedZoning: null }}
      space={{ floor: 'Ground', squareFeet: 12_000 }}
      isSample={isSample}
      today="2026-12-31"
    />,
  ).container.textContent;

test('an answer gives its conditions, what they mean for this space, its sections and its date', () => {
  expect(show(LOT)).toMatch(/In a flood zone\. This space is on the ground floor/);
  expect(screen.getByText('Woodshop').parentElement.textContent).toMatch(
    /allowed with conditions.*Up to 10,000.*over the size limit\.Zoning Resolution, read Dec 31, 2026, § 32-201, § 32-202, § 32-203$/,
  );
});

test('in a special district that may change them, no answer is given as certain', () => {
  expect(show({ ...LOT, special_districts: ['TMU'] })).toMatch(/Unknown\. The lot is in the Special Tribeca/);
  for (const heading of screen.getAllByRole('heading', { level: 3 }))
    expect(heading.textContent).toMatch(/unconfirmed/);
});

test('a split lot is unknown, and gives the rule of each part', () => {
  expect(show({ ...LOT, zoning_districts: ['M1-2', 'R6B'] })).toMatch(
    /Unknown\. The lot is split between M1-2 and R6B/,
  );
  expect(screen.getByText('Office').parentElement.textContent).toMatch(/M1-2:.*as of right.*R6B:.*not allowed/);
  expect(screen.getAllByRole('heading', { level: 3 }).at(-1).textContent).toBe('Depends on the part of the lot');
});

test('an old release says so, however lately it was loaded', () => {
  expect(show({ ...LOT, version: '17v1.1' })).toMatch(/This record is from 2017.*PLUTO 17v1\.1 \(a 2017 release\)/);
});

test('with no lot, all is unknown', () => {
  expect(show(null)).toMatch(/Unknown\. The city’s tax lot records have not been matched.*Flood zoneUnknown/);
  expect(screen.queryByText('Woodshop')).toBeNull();
});

test('a sample lot says so, and links to no real lot', () => {
  expect(show({ ...LOT, is_sample: true }, true)).toMatch(/Sample lot, made up/);
  expect(screen.queryByText(/ZoLa/)).toBeNull();
});
