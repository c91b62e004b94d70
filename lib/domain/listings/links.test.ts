import { callLink, mailLink, mapsLink, textLink } from './links';

test("a listing's text cannot add a recipient to a mail link", () => {
  expect(mailLink('a?cc=b@example.com', 'Unit 1 &bcc=c@example.com')).toBe(
    'mailto:a%3Fcc%3Db@example.com?subject=Unit%201%20%26bcc%3Dc%40example.com',
  );
});

test('phone numbers are dialled with their country code and extension', () => {
  expect(callLink('(212) 555-0100 ext. 12')).toBe('tel:+12125550100,12');
  expect(callLink('+44 20 7946 0000')).toBe('tel:+442079460000');
  expect(callLink('555-0100')).toBe('tel:5550100');
  expect(textLink('1-212-555-0100', 'Hi there')).toBe('sms:+12125550100?&body=Hi%20there');
});

test.each([
  ['212-555-LOFT', 'tel:+12125555638'],
  ['(212) 555-FLEX x4', 'tel:+12125553539,4'],
  ['1-800-my-lofts', 'tel:+18006956387'],
  ['1 800 NYC LOFTS', 'tel:+18006925638'],
  ['212-555-LOFT (5638)', 'tel:+12125555638'],
  ['Text Alex: 212 555 0100', 'tel:+12125550100'],
  ['212-555-0100 (office)', 'tel:+12125550100'],
  ['2125550100x12', 'tel:+12125550100,12'],
])('%s is dialled as its letters mean', (phone, link) => expect(callLink(phone)).toBe(link));

test("maps are Apple's on iOS", () => {
  expect(mapsLink('20 Jay St #2', true)).toBe('https://maps.apple.com/?q=20%20Jay%20St%20%232');
  expect(mapsLink('20 Jay St', false)).toBe('https://www.google.com/maps/search/?api=1&query=20%20Jay%20St');
});
