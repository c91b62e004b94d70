import { existsSync, readFileSync } from 'node:fs';
import { findArea } from '#lib/domain/places/geography';
import { fileOnDisk, readRows, readWorkbooks } from '#lib/gateways/records/record-file';
import { CENSUS_AREA_CODES } from './census-areas';
import { titleCase } from './city-rows';
import { readCensus } from './read-census';
import { readLots } from './read-lots';
import { readPermits } from './read-permits';

async function rowsOf(path) {
  const file = await fileOnDisk(path);
  let [rows, place] = [[], null];
  do {
    const slice = await readRows(file, place);
    [rows, place] = [rows.concat(slice.rows), slice.next];
  } while (place);
  return rows;
}
const fixture = (name) => rowsOf(`lib/domain/records/fixtures/${name}`);

test('a DOB NOW export gives a permit for each issue and renewal, and no person', async () => {
  const { records, skipped } = readPermits('dob-now', await fixture('dob-now-export.csv'));
  expect(skipped).toEqual({ 'not issued yet': 1 });
  expect(records).toMatchObject([
    {
      address: '20 Jay Street',
      address_key: '20 jay st|brooklyn',
      bbl: '3000190001',
      bin: '3000010',
      issued_on: '2026-03-02',
      estimated_cost: 120000,
      description: 'NEW PARTITIONS, AND DOORS',
      neighborhood_slug: 'dumbo',
      is_renewal: false,
    },
    { issued_on: '2026-11-16', is_renewal: true },
    {
      address_key: '120 jay st|brooklyn',
      bin: null,
      work_type: 'scaffold',
      estimated_cost: null,
      contractor: null,
      expires_on: null,
    },
    { address_key: '4301 22 st|queens', neighborhood_slug: 'long-island-city', work_type: 'plumbing' },
    { borough: 'Staten Island', neighborhood_slug: null, work_type: 'sign' },
  ]);
  expect(new Set(records.map(({ id }) => id)).size).toBe(5);
  expect(JSON.stringify(records)).not.toContain('PRIVATE');
});

test("PLUTO's zeros are unknowns", async () => {
  expect(readLots(await fixture('pluto-export.csv')).records).toMatchObject([
    { bbl: '3000190001', year_built: 1911, year_altered: 2014, floors: 11, building_area: 460000, factory_area: null },
    { year_built: null, year_altered: null, floors: null, building_area: null },
    { bbl: '4004400001', address_key: '4301 22 st|queens' },
  ]);
});

test('a missing column, or dates in a new form, refuses the whole batch', async () => {
  const rows = await fixture('dob-now-export.csv');
  const without = rows.map(({ 'Issued Date': _, ...row }) => row);
  expect(() => readPermits('dob-now', without)).toThrow('there is no column issued_date');
  const stamped = rows.map((row) => ({ ...row, 'Issued Date': '1772409600' }));
  expect(() => readPermits('dob-now', stamped)).toThrow('6 of 6 rows cannot be read');
});

test.each([
  ['250 WEST 77TH STREET', '250 West 77th Street'],
  ["12A ST MARK'S PLACE", "12A St Mark's Place"],
  ['1140 AVENUE OF THE AMERICAS', '1140 Avenue of the Americas'],
])('%s is shown as %s', (filed, shown) => expect(titleCase(filed)).toBe(shown));

const DATA = '../shared/data';

(existsSync(DATA) ? describe : describe.skip)("the publishers' own files", () => {
  test.each([
    [
      'dob-now',
      'dob_now_approved_api.json',
      1,
      1,
      {
        address: '836 Broadway',
        bbl: '1005640039',
        bin: '1009209',
        issued_on: '2024-05-16',
        expires_on: '2024-09-02',
        estimated_cost: 100000,
        is_renewal: true,
        work_type: 'general',
      },
    ],
    [
      'dob-now',
      'dob_now_approved_2017_export.csv',
      4,
      0,
      {
        address: '57 Horatio Street',
        bbl: '1006277502',
        issued_on: '2017-11-02',
        estimated_cost: 6000,
        work_type: 'scaffold',
        postal_code: null,
      },
    ],
    [
      'dob-issuance',
      'dob_permit_issuance_api.json',
      2,
      0,
      {
        id: '3765466',
        address: '60 Bay 34 St',
        bbl: '3068610067',
        issued_on: '2020-06-17',
        expires_on: '2021-02-26',
        work_type: 'general',
        description: null,
      },
    ],
    [
      'dob-issuance',
      'dob_permit_issuance_2019_export.csv',
      8,
      0,
      {
        id: '3284455',
        address: '157 Kent Avenue',
        issued_on: '2019-01-10',
        work_type: 'sign',
        neighborhood_slug: 'williamsburg',
      },
    ],
    [
      'dob-issuance',
      'dob_permit_issuance_2022.csv',
      983,
      17,
      {
        id: '3905851',
        address: '1 Madison Ave',
        postal_code: '10010',
        bbl: '1008530002',
        issued_on: '2022-05-10',
        neighborhood_slug: 'flatiron',
      },
    ],
  ])('%s: %s', async (dataset, file, issued, unissued, first) => {
    const { records, skipped } = readPermits(dataset, await rowsOf(`${DATA}/permits/${file}`));
    expect(skipped).toEqual(unissued ? { 'not issued yet': unissued } : {});
    expect(new Set(records.map(({ id }) => id)).size).toBe(issued);
    expect(records[0]).toMatchObject(first);
    expect(records.filter(({ work }) => work === null)).toEqual([]);
  });

  test('permits in a neighborhood mostly lie in its outline', async () => {
    const rows = (await rowsOf(`${DATA}/permits/dob_permit_issuance_2022.csv`)).filter((row) => row['Issuance Date']);
    const placed = readPermits('dob-issuance', rows)
      .records.map((permit, at) => ({ ...permit, point: [+rows[at].LONGITUDE, +rows[at].LATITUDE] }))
      .filter((permit) => permit.neighborhood_slug);

    const { features } = JSON.parse(readFileSync(`${DATA}/geo/neighborhoods_whong.geojson`, 'utf8'));
    const holds = (ring, [x, y]) =>
      ring.slice(1).filter(([x2, y2], at) => {
        const [x1, y1] = ring[at];
        return y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1);
      }).length % 2;
    const outlinesAt = (point) =>
      features
        .filter(({ geometry }) =>
          geometry.coordinates.flat(geometry.type === 'Polygon' ? 0 : 1).some((ring) => holds(ring, point)),
        )
        .map(({ properties }) => findArea(properties.name)?.slug);
    const inside = placed.filter(({ point, neighborhood_slug }) => outlinesAt(point).includes(neighborhood_slug));
    expect(placed.length).toBeGreaterThan(200);
    expect(inside.length / placed.length).toBeGreaterThan(0.88);
  });

  test.each([
    [
      'pluto_26v2_api.json',
      2,
      {
        address: '84-74 257 Street',
        year_built: 1945,
        year_altered: 2006,
        floors: 2,
        building_area: 1864,
        building_class: 'A1',
        zoning: 'R2A',
        version: '26v2',
      },
    ],
    [
      'pluto_26v1_portal_export.csv',
      5,
      { address: '761 Clarence Avenue', postal_code: '10465', lot_area: 1700, building_area: 1683, year_built: 1950 },
    ],
    [
      'pluto_17v1_dcp_mn.csv',
      100,
      { address_key: '286 e 3 st|manhattan', floors: 6, building_area: 29940, zoning: 'R8B' },
    ],
    ['pluto_17v1_dcp_bk.csv', 100, { version: '17v1.1' }],
    ['pluto_17v1_dcp_qn.csv', 100, { version: '17v1.1' }],
  ])('pluto: %s', async (file, lots, first) => {
    const rows = await rowsOf(`${DATA}/pluto/${file}`);
    const { records } = readLots(rows);
    expect(records).toHaveLength(lots);
    expect(records.map(({ bbl }) => +bbl)).toEqual(rows.map((row) => +(row.bbl ?? row.BBL)));
    expect(records[0]).toMatchObject(first);
  });

  test.each([
    ['demo_2021acs5yr_nta.xlsx', 'people', 2021, { population: 37518, medianAge: 35 }],
    ['econ_2021acs5yr_nta.xlsx', 'work', 2021, { medianIncome: 111887, commuteMinutes: 36.9, byTransit: 12063 }],
    ['hous_2021acs5yr_nta.xlsx', 'housing', 2021, { medianRent: 2253 }],
    ['Econ_1923_NTA.xlsx', 'work', 2023, { medianIncome: 124903 }],
  ])('acs: %s', async (file, topic, last_year, figures) => {
    const { records, areaCount } = readCensus((await readWorkbooks(await fileOnDisk(`${DATA}/acs/${file}`)))[0]);
    expect([areaCount, records.length]).toEqual([262, CENSUS_AREA_CODES.length]);
    expect(records[0]).toMatchObject({ area_code: 'BK0101', area_name: 'Greenpoint', topic, last_year, figures });
  });
});
