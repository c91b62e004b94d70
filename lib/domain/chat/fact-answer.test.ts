import { readTextFacts } from '#lib/domain/facts/read-text';
import { aListing } from '#lib/domain/listings/fixtures/listing';
import { decideReply } from './decide-reply';

const texts = {
  description:
    '14 ft ceilings, 3-phase, sink in hallway. No woodworking. Ceramics OK. No welding. Heat incl., electric extra. No music after 9pm.',
  amenities: ['24/7 access'],
};
const listing = aListing({ ...texts, facts: readTextFacts(texts) });
const reply = (message) => decideReply(message, [], '2026-06-01', { listing });

test.each([
  ['How high are the ceilings?', 'Ceiling height: 14 ft'],
  ['does it have three phase power', '3-phase'],
  ['Is there a sink?', 'shared sink, outside the space. The listing says “sink in hallway”'],
  ['Can I do woodworking here?', 'Woodshop: not allowed. The listing says “No woodworking”'],
  ['Can I use this space for pottery?', 'Ceramics: allowed'],
  ['Can I weld?', 'It does not allow welding. The listing says “No welding”'],
  ['Is electricity included?', 'Electricity: not included in the rent'],
  ['is heat included in the rent', 'Heat: included in the rent'],
  ['What is included?', 'included: heat. Extra: electricity'],
  ['Can I make noise?', '“No music after 9pm”'],
  ['Is there 24 hour access?', '24 hours'],
])('%j is answered from the listing', (message, words) => {
  expect(reply(message)).toMatchObject({ kind: 'listing', isComplete: true, text: expect.stringContaining(words) });
});

test.each([
  'How many amps?',
  'Can I run a kiln?',
  'Is it wheelchair accessible?',
  'Is wifi included?',
  'Is it a sublet?',
  'What is the floor load?',
])('%j, which it does not say, is not guessed', (message) =>
  expect(reply(message)).toMatchObject({
    kind: 'listing',
    isComplete: false,
    text: expect.stringContaining("I don't know"),
  }),
);

test.each(['12 ft ceilings in Bushwick', 'any with a sink?', 'Can I sublet my space?', 'Is the ceiling leaking?'])(
  '%j is not taken for a question about its facts',
  (message) => expect(reply(message).kind).not.toBe('listing'),
);

test('an amenity that gives no figure is still told', () => {
  const { text } = decideReply('does it have high ceilings?', [], '2026-06-01', {
    listing: aListing({ amenities: ['High ceilings'] }),
  });
  expect(text).toMatch(/It lists: High ceilings\. I don't know/);
});
