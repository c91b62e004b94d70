import { badgesOf, daysOnMarket } from './badges';
import { aListing } from './fixtures/listing';

const TODAY = '2026-03-29';

test.each([
  ['listed today', { dateListed: TODAY }, ['JUST LISTED'], 'New listing'],
  ['listed yesterday', { dateListed: '2026-03-28' }, ['JUST LISTED'], '1 day on market'],
  ['listed 28 days ago', { dateListed: '2026-03-01' }, ['JUST LISTED'], '28 days on market'],
  [
    'listed 29 days ago, though first seen today',
    { dateListed: '2026-02-28', firstSeen: TODAY },
    [],
    '29 days on market',
  ],
  ['undated and first seen 28 days ago', { firstSeen: '2026-03-01' }, ['NEW'], 'New listing'],
  ['undated and first seen 29 days ago', { firstSeen: '2026-02-28' }, [], null],
  ['undated and in its source’s first import', { firstSeen: TODAY, isFromFirstImport: true }, [], null],
  ['reduced', { reducedRent: 4000, firstSeen: TODAY }, ['PRICE DROP'], 'New listing'],
  ['promoted by its search', { isPromoted: true }, ['Promoted'], null],
  ['leased', { status: 'leased', dateListed: TODAY }, [], null],
])('a space %s', (_name, fields, badges, days) => {
  expect(badgesOf(aListing(fields), TODAY)).toEqual(badges);
  expect(daysOnMarket(aListing({ onMarketSince: fields.dateListed ?? null, ...fields }), TODAY)).toBe(days);
});
