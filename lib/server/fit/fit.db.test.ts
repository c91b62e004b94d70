import { bulletinMail } from '#lib/domain/alerts/mails';
import { passes, pathOf } from '#lib/domain/fit/checks';
import { NEEDS } from '#lib/domain/fit/needs';
import { suits } from '#lib/domain/fit/work';
import { boroughPages, workPage } from '#lib/domain/fit/work-pages';
import { readSearch } from '#lib/domain/search/read-search';
import { USE_SLUGS } from '#lib/domain/uses/uses';
import { previewAlert } from '#lib/server/alerts/queries';
import { answerSearch } from '#lib/server/chat/answer-search';
import { findExtent } from '#lib/server/map/queries';
import { findResults, understand } from '#lib/server/search/queries';
import { searchListings } from '#lib/server/search/search-listings';
import { importCsv, testBackend } from '../../../supabase/tests/backend';
import { findWorkFigures, findWorkSpaces } from './work-spaces';

const backend = testBackend();
const numbers = ({ listings }) => listings.map(({ address }) => parseInt(address));
const ask = async (query) => searchListings(await understand(readSearch(new URLSearchParams(query)).search));
const fits = async (query) => (await ask(query)).listings.map(({ fit }) => fit);

beforeAll(() =>
  importCsv(`Address,Area,Rent,Size,Type,Amenities,Allowed Uses,Description
1 Jay St,DUMBO,1000,400,loft,,,
2 Jay St,DUMBO,2000,400,loft,,,"9 ft ceilings. 60 amps. No woodworking. Shared studio. Sublet. Electric not included."
3 Jay St,DUMBO,3000,800,loft,Natural light,,"14 ft ceilings. Three-phase power."
4 Jay St,DUMBO,4000,800,loft,,,"12 ft ceilings. 200 amps. Step-free. Private studio. Direct lease. Heat and electric included. Floor load 150 psf."
5 Jay St,DUMBO,5000,900,loft,"Ventilation, Freight elevator",,"Noise allowed."
6 Jay St,DUMBO,6000,900,office,,Woodworking,`),
);

test.each([
  ['minCeiling=12', [3, 4, 1, 5, 6]],
  ['minCeiling=13', [3, 1, 5, 6]],
  ['q=12 ft ceilings, 100 amps', [4, 3, 1, 5, 6]],
  ['minFloorLoad=150', [4, 1, 2, 3, 5, 6]],
  ['minFloorLoad=151', [1, 2, 3, 5, 6]],
  ['q=step-free', [4, 1, 2, 3, 5, 6]],
  ['private=1', [4, 1, 3, 5, 6]],
  ['noSublet=1', [4, 1, 3, 5, 6]],
  ['q=utilities included', [4, 1, 3, 5, 6]],
  ['minCeiling=12&sort=price-desc', [6, 5, 4, 3, 1]],
])('%s drops what falls short, and puts what does not say last', async (query, expected) =>
  expect(numbers(await ask(query))).toEqual(expected),
);

test.each([
  ['q=three phase', [3]],
  ['amenities=high-ceilings', [3, 4]],
  ['amenities=high-ceilings,natural-light', [3]],
  ['amenities=three-phase-power,ventilation', []],
])('a stated fact stands in for an amenity: %s', async (query, expected) =>
  expect(numbers(await ask(query))).toEqual(expected),
);

test('what is not stated is labelled so, and a search that does not ask has no label', async () => {
  expect((await fits('minCeiling=12&minAmps=100')).slice(0, 3)).toEqual([
    { meets: ['12 ft ceilings', '200 amps'], notes: [] },
    { meets: ['14 ft ceilings'], notes: ['Not stated: amps'] },
    { meets: [], notes: ['Not stated: ceiling height, amps'] },
  ]);
  expect((await ask('type=loft')).listings.filter((listing) => 'fit' in listing)).toEqual([]);
  expect(await findResults({ minCeiling: 12 })).toMatchObject({ total: 5, known: 2 });
});

test('a kind of work drops what bars it, and ranks by consent, then facts, then zoning, which hides nothing', async () => {
  expect(numbers(await ask('q=somewhere for a woodworker'))).toEqual([6, 5, 1, 3, 4]);
  await backend.sql(`
    insert into tax_lots (bbl, address_key, address, version, zoning, verdicts)
    select '300001000' || left(address, 1), key, address,
      case when address like '4%' then to_char(now(), 'YY"v1"') else '17v1' end, 'M1-2',
      jsonb_build_object('woodshop', case when address like '4%' then 'allowed' else 'not-allowed' end)
    from buildings where address ~ '^[14]'`);
  expect(numbers(await ask('use=woodshop'))).toEqual([6, 5, 4, 3, 1]);
  const unsaid = 'Not stated: whether the landlord allows woodworking';
  expect(await fits('use=woodshop')).toEqual([
    { meets: ['Landlord allows woodworking'], notes: [] },
    { meets: ['Noise allowed', 'Ventilation', 'Freight elevator'], notes: [unsaid] },
    { meets: [], notes: [unsaid, 'Zoning allows it'] },
    { meets: [], notes: [unsaid] },
    { meets: [], notes: [unsaid, 'Not zoned for it, by a 2017 record'] },
  ]);
});

test('the map, alerts and the chat find the same spaces, and say what is not known', async () => {
  const filters = { use: 'woodshop', minCeiling: 13 };
  expect((await findExtent(filters)).total).toBe(4);
  const { listings } = await previewAlert(filters, 10);
  expect(numbers({ listings }).sort()).toEqual([1, 3, 5, 6]);

  const settings = { legal_standing: '' };
  const head = { reader: { email: 'a@example.com', brand: 'lofts' }, settings, siteUrl: '', links: {} };
  const items = listings.map((listing) => ({ listing, previousRent: null }));
  const { text } = bulletinMail(head, { isDigest: false, sections: [{ filters, newCount: 4, dropCount: 0, items }] });
  expect(text).toMatch(/^6 Jay St.*\n.*\nNot stated: ceiling height\n/m);

  expect((await answerSearch({ filters: { minCeiling: 13 } }, {}, '2026-12-30')).text).toBe(
    'I found 4 available spaces for 13+ ft ceilings. 1 of the 4 is known to have all that you asked for. Ask about the rest.',
  );
});

test('the database and the labels answer every check alike', async () => {
  const { listings } = await searchListings({});
  const needs = Object.values(NEEDS).flatMap(({ meets, fallsShort = [] }) => [meets, fallsShort].flat());
  const checks = [...needs, ...USE_SLUGS.map(suits)];
  const rows = await backend.sql(
    `select array(select id::text from listings where private.states(facts, amenities, type, path) order by 1) as ids
     from jsonb_array_elements_text($1::text::jsonb) as path`,
    [JSON.stringify(checks.map(pathOf))],
  );
  const passing = (check) => listings.flatMap((listing) => (passes(listing, check) ? listing.id : [])).sort();
  expect(rows.map(({ ids }) => ids.sort())).toEqual(checks.map(passing));
});

test('a page for a kind of work has only the spaces known to suit it, and is indexed once there are enough', async () => {
  const pages = async (use) => {
    const figures = await findWorkFigures(use);
    return [workPage(use, figures), ...boroughPages(use, figures)];
  };
  const indexed = async () => (await pages('woodshop')).flatMap(({ isIndexed, path }) => (isIndexed ? path : []));
  const add = (area, rents, status = 'Available') =>
    importCsv(
      `Address,Area,Rent,Size,Status,Allowed Uses\n${rents.map((rent) => `${rent} Oak St,${area},${rent},600,${status},Woodworking`).join('\n')}`,
      { source: `${area} ${status}` },
    );
  expect(numbers(await findWorkSpaces('woodshop'))).toEqual([6, 5]);
  const quiet = { facts: { 'use:woodshop': true, noise: 'barred' }, amenities: [], type: 'loft' };
  expect(passes(quiet, suits('woodshop'))).toBe(false);
  expect(numbers(await findWorkSpaces('office'))).toEqual([6]);
  expect((await pages('ceramics'))[0]).toMatchObject({ isIndexed: false, figures: { count: 0 } });
  expect((await pages('woodshop'))[0].figures).toMatchObject({ count: 2, sampleSize: 2, medianRent: null });

  await add('Gowanus', [1100, 1200, 1300], 'Leased');
  expect(await indexed()).toEqual([]);
  await add('Gowanus', [1500, 2000, 2500]);
  expect((await pages('woodshop'))[0].figures).toMatchObject({ count: 5, sampleSize: 5, medianRent: 2500 });
  // Brooklyn's page would be the city's.
  expect(await indexed()).toEqual(['/spaces-for/woodshop']);
  await add('Astoria', [1800]);
  expect(await indexed()).toEqual(['/spaces-for/woodshop', '/spaces-for/woodshop/brooklyn']);
  expect(numbers(await findWorkSpaces('woodshop', ['queens']))).toEqual([1800]);
});
