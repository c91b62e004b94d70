import fc from 'fast-check';
import { MAX_MESSAGE_LENGTH } from './constants';
import { decideReply } from './decide-reply';
import { PARAPHRASES, UNANSWERED } from './fixtures/questions';
import { STARTER_FAQS } from './fixtures/starter-faqs';

const reply = (text) => decideReply(text, STARTER_FAQS, '2026-12-30');
const answerTo = (question) => ({ kind: 'faq', text: STARTER_FAQS.find((faq) => faq.question === question).answer });

test.each(['hi', 'Hello!', 'hey there', 'Good morning', 'hi, how are you?', 'heyyy :)'])('greets %j', (text) => {
  expect(reply(text)).toEqual({ kind: 'greeting', text: 'Hello! How can I help you today?' });
});

test.each(['thanks', 'Thank you so much!', 'ok great, thx', 'thanks for your help', 'no thanks', 'thanks, that helps'])(
  'acknowledges %j',
  (text) => {
    expect(reply(text)).toEqual({
      kind: 'thanks',
      text: "You're welcome! Is there anything else I can help you with?",
    });
  },
);

test.each([
  'hi, do you allow pets?',
  'Thanks! Can I bring my dog?',
  'are pets allowed? thanks',
  'pets',
  'pet friendly?',
])('answers the question in %j', (text) => expect(reply(text)).toEqual(answerTo('Are pets allowed?')));

test('does not take a question for a search because it says office, pets or a borough', () => {
  for (const [question, texts] of Object.entries(PARAPHRASES)) {
    for (const text of texts) expect([text, reply(text)]).toEqual([text, answerTo(question)]);
  }
  for (const { question, phrasings } of STARTER_FAQS) {
    for (const text of [question, ...phrasings]) expect([text, reply(text)]).toEqual([text, answerTo(question)]);
  }
});

test.each([
  ['high ceilings', { amenities: ['high-ceilings'] }],
  ['pet friendly loft', { type: 'loft', petFriendly: true }],
  ['yoga studio', { type: 'loft', use: 'fitness' }],
  ['quiet studio', { type: 'loft', typed: 'quiet studio' }],
  ['where can I weld?', { use: 'metalwork' }],
  ['is 20 Jay St still available?', { q: '20 Jay St', availability: 'available' }],
  ['law office downtown', { type: 'office', neighborhood: ['financial-district'], typed: 'law office downtown' }],
  ['dumbo', { neighborhood: ['dumbo'] }],
  ['Park Slope', { neighborhood: ['park-slope'] }],
  ['anything at 20 Jay Street?', { q: '20 Jay Street' }],
  ['Hi! Do you have pet friendly lofts in Bushwick?', { neighborhood: ['bushwick'], type: 'loft', petFriendly: true }],
  ["what's available in Gowanus?", { neighborhood: ['gowanus'], availability: 'available' }],
  ['I need an office for 10 people, thanks', { type: 'office', minSize: 750, maxSize: 2500 }],
  ['looking for a studio with skylights', { type: 'loft', typed: 'looking for a studio with skylights' }],
  [
    'exposed brick loft in Greenpoint',
    { neighborhood: ['greenpoint'], type: 'loft', typed: 'exposed brick loft in Greenpoint' },
  ],
])('runs the search in %j', (text, filters) => expect(reply(text)).toEqual({ kind: 'search', filters }));

test.each([
  ['I own a building in Bushwick and want to list it', 'How do I list my space with you?'],
  ['we want to rent out our 2,000 sf loft in Dumbo for $6,000 a month', 'How do I list my space with you?'],
  ["I have 3 empty floors in LIC I'd like to advertise", 'How do I list my space with you?'],
  ['can i come look at a place on saturday', 'How do I schedule a tour?'],
  ['can I see it tomorrow', 'How do I schedule a tour?'],
  ['Could we tour 20 Jay St on Friday?', 'How do I schedule a tour?'],
  ['can I see them on a map', 'How do I search for a space?'],
  ['Is there a broker fee?', 'Is the site free for tenants?'],
])('answers the request in %j', (text, question) => expect(reply(text)).toEqual(answerTo(question)));

test.each([
  ['what is the cheapest space you have', { sort: 'price-asc' }],
  ['least expensive office in soho?', { type: 'office', neighborhood: ['soho'], sort: 'price-asc' }],
  ["what's your biggest loft", { type: 'loft', sort: 'size-desc' }],
  ['can I see lofts in Bushwick', { type: 'loft', neighborhood: ['bushwick'] }],
])('searches in the order that %j asks for', (text, filters) =>
  expect(reply(text)).toEqual({ kind: 'search', filters }),
);

test('does not take a tenant who owns a business for a landlord', () => {
  expect(reply('I own a bakery and need a loft in Bushwick').kind).toBe('search');
});

describe('a price cap', () => {
  test.each(['under $3,000', 'less than 3000', 'below 3k', 'for $3,000 a month'])('%j makes a search', (cap) => {
    expect(reply(`Are pets allowed ${cap}?`)).toEqual({
      kind: 'search',
      filters: { maxPrice: 3000, petFriendly: true },
    });
  });

  test('skips an FAQ that would match', () => {
    expect(reply('Is electricity included?').kind).toBe('faq');
    expect(reply('Is electricity included under $3,000?').kind).not.toBe('faq');
  });
});

describe('a message with no answer', () => {
  test.each([
    ['wifi?', true],
    ['why', true],
    ['help', true],
    ['need wifi', true],
    ['about wifi', true],
    ['lorem ipsum', true],
    ['lorem ipsu', false],
    ['ok', false],
    ['history', false],
    ['  ', false],
  ])('%j points to the filters, and capture is %j', (text, capture) => {
    expect(reply(text)).toEqual({ kind: 'unknown', text: expect.stringContaining('filters on the homepage'), capture });
  });

  test('is captured even when it names a place or a kind of space', () => {
    for (const text of [
      ...UNANSWERED.filter((text) => text.length > 10),
      'my office ceiling is leaking',
      'I need a lawyer',
      'I am moving out of my office',
      'Is Dumbo safe?',
    ]) {
      expect([text, reply(text)]).toMatchObject([text, { kind: 'unknown', capture: true }]);
    }
  });
});

test('replies to anything', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: MAX_MESSAGE_LENGTH }), (text) => {
      const { text: words, filters } = reply(text);
      expect(words ?? Object.keys(filters)).not.toHaveLength(0);
    }),
    { seed: 1, numRuns: 50 },
  );
});
