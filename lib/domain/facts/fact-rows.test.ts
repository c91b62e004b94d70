import { passes } from '#lib/domain/fit/checks';
import { fitOf } from '#lib/domain/fit/fit';
import { isBarred } from '#lib/domain/fit/work';
import { aListing } from '#lib/domain/listings/fixtures/listing';
import { factRow } from './fact-rows';
import { readTextFacts } from './read-text';

function described(description) {
  const texts = { description, amenities: [] };
  return aListing({ ...texts, facts: readTextFacts(texts) });
}

test('a space that bars kilns stays open to potters, who are told', () => {
  const listing = described('Bright room. No kilns.');
  expect(factRow(listing, 'work')).toMatchObject({ text: 'Not allowed: kilns', words: ['No kilns'] });
  expect(passes(listing, isBarred('ceramics'))).toBe(false);
  expect(fitOf({ use: 'ceramics' }, listing).notes).toContain('No kilns');
});

test('costs that the lister did not name say so, and can be asked about', () => {
  expect(factRow(described('Utilities included.'), 'costs')).toMatchObject({
    text: 'Included: electricity, heat. Read from “utilities”, so confirm which',
    words: ['Utilities included'],
    isOpen: true,
  });
  expect(factRow(described('Heat and electric included.'), 'costs')).toMatchObject({
    text: 'Included: electricity, heat',
    isOpen: false,
  });
});
