import { aListing } from '#lib/domain/listings/fixtures/listing';
import { shownFigures } from '#lib/domain/market/figures';
import { searchQuery } from '#lib/domain/search/search-url';
import { decideReply } from './decide-reply';
import { STARTER_FAQS } from './fixtures/starter-faqs';
import { answerFromMarket } from './market-answer';

const today = '2026-12-30';
const reply = (text, context) => decideReply(text, STARTER_FAQS, today, context);

describe('after a search', () => {
  const lastSearch = { neighborhood: ['bushwick'], type: 'loft', maxPrice: 3000 };
  const kept = 'neighborhood=bushwick&maxPrice=3000&type=loft';

  test.each([
    ['what about Gowanus?', 'neighborhood=gowanus&maxPrice=3000&type=loft'],
    ['what about Queens', 'borough=queens&maxPrice=3000&type=loft'],
    ['under 2000', 'neighborhood=bushwick&maxPrice=2000&type=loft'],
    ['how about offices instead', 'neighborhood=bushwick&maxPrice=3000&type=office'],
    ['bigger than 900 sf', 'neighborhood=bushwick&maxPrice=3000&minSize=900&type=loft'],
    ['any with a sink?', `${kept}&amenities=slop-sink`],
    ['any with skylights', `${kept}&typed=any+with+skylights`],
    ['and month to month?', `${kept}&termMonths=1`],
    ['which is the cheapest', `${kept}&sort=price-asc`],
    ['double that', 'neighborhood=bushwick&maxPrice=6000&type=loft'],
    ['$250 less', 'neighborhood=bushwick&maxPrice=2750&type=loft'],
    ['forget the budget', 'neighborhood=bushwick&type=loft'],
    ['office in soho', 'neighborhood=soho&type=office'],
  ])('%j searches for %s', (text, query) => expect(searchQuery(reply(text, { lastSearch }).filters)).toBe(query));

  test.each([
    ['cheaper?', 'cheaper'],
    ["that's too expensive", 'cheaper'],
    ['bigger', 'bigger'],
    ['do you have anything a bit smaller', 'smaller'],
  ])('%j compares with its matches', (text, how) => {
    expect(reply(text, { lastSearch })).toMatchObject({ filters: lastSearch, compare: { how, than: 'matches' } });
  });

  test.each([
    ['double that', { minSize: 500 }],
    ['twice the size', {}],
    ['5000 less', {}],
  ])('%j asks for a figure when it has no one limit to change', (text, more) => {
    expect(reply(text, { lastSearch: { ...lastSearch, ...more } }).text).toContain('which figure');
  });

  test.each([
    ['are pets allowed?', 'faq'],
    ['what about parking?', 'unknown'],
    ['is it cheaper to sign longer', 'unknown'],
  ])('%j is no follow-up', (text, kind) => expect(reply(text, { lastSearch }).kind).toBe(kind));
});

describe('with a listing open', () => {
  const subway = { station: 'York St', lines: ['F'], walkingMinutes: 4, distance: null, alternativeStations: [] };
  const terms = { floor: '2', leaseTerm: '3 years', petFriendly: false, availableDate: '2027-02-01' };
  const listing = aListing({ ...terms, subway, amenities: ['Slop sink', 'Parking'], facts: { water: 'yes' } });
  const bare = aListing({ rent: null, rentPerSqFt: null, squareFeet: null, status: 'coming-soon' });

  test.each([
    ['how much is it?', '$4,500 a month ($54/sq ft/yr)'],
    ['how much is this one per month?', '$4,500 a month'],
    ['which subway is closest?', 'York St (F)'],
    ["what's the shortest lease they'd do?", '3 years'],
    ['how many square feet is it', '1,000 sq ft'],
    ['what floor is it on', 'Floor 2'],
    ['can I bring my dog', 'Pets are not allowed'],
    ['does it have a sink', 'The listing says “Slop sink”.'],
    ['what amenities does it have', 'Slop sink, Parking'],
    ['how far is the subway', 'York St (F), a 4 min walk'],
    ['is it close to the L train', 'York St (F)'],
    ['how long is the lease', '3 years'],
    ['when can I move in', 'from Feb 1, 2027'],
  ])('%j is answered from its facts, or not known', (text, words) => {
    expect(reply(text, { listing })).toEqual({
      kind: 'listing',
      text: expect.stringContaining(words),
      isComplete: true,
    });
    expect(reply(text, { listing: bare })).toMatchObject({
      text: expect.stringContaining("don't know"),
      isComplete: false,
    });
  });

  test.each([
    ['is there parking', 'listing'],
    ['is parking free', 'unknown'],
    ['is the rent negotiable', 'unknown'],
    ['how big is the elevator', 'unknown'],
    ['how big are the windows?', 'unknown'],
    ['how much is parking per month', 'unknown'],
    ['can I rent it', 'unknown'],
    ['how much space do I need', 'faq'],
    ['does the rent go up', 'faq'],
    ['loft with high ceilings', 'search'],
    ['what are rents like in this area', 'market'],
  ])('%j gets a reply of kind %s', (text, kind) => expect(reply(text, { listing }).kind).toBe(kind));

  test('a leased space is not called available', () => {
    expect(reply('is it still available', { listing: aListing({ status: 'leased' }) }).text).toContain('been leased');
  });
});

describe('a question on rents', () => {
  const figures = (sampleSize) => ({ ...shownFigures(), sampleSize, medianRate: 41.2, medianRent: 2500 });
  const market = { neighborhoods: { gowanus: figures(12), soho: figures(4) }, boroughs: { Brooklyn: figures(90) } };
  const answer = (text) => answerFromMarket(reply(text).about, market, { today, isSample: false });

  test('gets the figure with its sample and date', () => {
    expect(answer("what's the average rent in Gowanus?")).toBe(
      "In Gowanus, the median asking rent for all types of space is $41/sq ft/yr, or $2,500 a month, from 12 listings. Source: this site's listings on Dec 30, 2026.",
    );
  });

  test.each([
    ['how much is an office in SoHo', 'too few priced listings in SoHo'],
    ['what do studios go for in brooklyn', 'from 90 listings'],
    ['how expensive is Park Slope', 'no figure for Park Slope alone'],
  ])('%j says %j', (text, words) => expect(answer(text)).toContain(words));

  test('is not one on another price', () => expect(reply('how much is parking in Dumbo').kind).toBe('unknown'));
});
