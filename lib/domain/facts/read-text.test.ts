import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { factsOf, quoteFacts, readTextFacts } from './read-text';

const FIXTURES = 'lib/domain/facts/fixtures';

const casesIn = (file) =>
  readFileSync(path.join(FIXTURES, file), 'utf8')
    .split('\n')
    .filter((line) => line.includes(' =>') && !line.startsWith('#'))
    .map((line) => {
      const [text, labels] = line.split(' =>');
      return { text: text.replaceAll('\\n', '\n'), expected: labels.trim().split('; ').filter(Boolean).toSorted() };
    });

const read = (text) =>
  Object.entries(factsOf(quoteFacts([text])))
    .map(([key, value]) => `${key}=${value}`)
    .toSorted();

test('each phrase gives its facts and no others', () => {
  const misread = casesIn('phrases.txt').filter(({ text, expected }) => read(text).join() !== expected.join());
  expect(misread.map(({ text }) => `${text} => ${read(text).join('; ')}`)).toEqual([]);
});

/** 'Has water' is true of any sink, though it says less. */
const isStated = (fact, expected) =>
  expected.includes(fact) || (fact === 'water=yes' && expected.some((label) => /^water=(?!none)/.test(label)));

test('no ad gives a fact that it does not state, and most that they state are found', () => {
  const cases = readdirSync(FIXTURES)
    .filter((file) => file !== 'phrases.txt')
    .flatMap(casesIn);
  const found = cases.flatMap(({ text, expected }) => read(text).map((fact) => ({ text, fact, expected })));
  expect(found.filter(({ fact, expected }) => !isStated(fact, expected))).toEqual([]);
  expect(found.length / cases.flatMap(({ expected }) => expected).length).toBeGreaterThan(0.72);
});

test.each([
  '14 ft ceilings',
  'slop sink',
  'freight elevator',
  '24/7 access',
  'heat included',
  'no woodworking',
  '200 amps',
])('a word that no rule knows leaves %j unknown', (phrase) => {
  expect(read(phrase)).toHaveLength(1);
  const texts = [
    `zorbly ${phrase}`,
    `${phrase} zorbly`,
    `${phrase} (zorbly)`,
    `Zorbly:\n${phrase}`,
    `The zorb has wifi, ${phrase}`,
  ];
  expect(texts.filter((text) => read(text).length > 0)).toEqual([]);
});

test('a fact keeps the words of its clause, as they were written', () => {
  const found = quoteFacts([
    'Sunny loft, 14’ Ceilings, sink in hallway. No woodworking or welding. Heat incl., electric extra',
  ]);
  expect(Object.fromEntries(found.map(({ key, words }) => [key, words]))).toEqual({
    ceilingFeet: '14’ Ceilings',
    water: 'sink in hallway',
    'use:woodshop': 'No woodworking or welding',
    'process:welding': 'No woodworking or welding',
    'cost:heat': 'Heat incl',
    'cost:electricity': 'electric extra',
  });
});

test('amenities are read too, and one that the description contradicts is unknown', () => {
  const amenities = ['Slop sink', 'Ventilation', '24/7 access', 'Bike storage', 'Kitchen'];
  expect(readTextFacts({ description: 'No ventilation. The sink is in the hallway.', amenities })).toEqual({
    water: 'shared',
    allHours: true,
  });
});

test.each([
  'no a, ',
  'no a/',
  'no a or ',
  '1 x ',
  'ceiling ',
  'freight 1x1 ',
  'door - ',
  'access ',
  "1'",
  'heat and ',
  ' ',
])('a description of nothing but %j is read to its end', (piece) => {
  const description = `${piece.repeat(5000 / piece.length)}x sink drain. 14 ft ceilings.`;
  expect(readTextFacts({ description, amenities: [] }).ceilingFeet).toBe(14);
});
