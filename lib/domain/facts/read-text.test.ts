import { readFileSync } from 'node:fs';
import path from 'node:path';
import { factsOf, quoteFacts, readTextFacts } from './read-text';

const casesIn = (file) =>
  readFileSync(path.join('lib/domain/facts/fixtures', file), 'utf8')
    .split('\n')
    .filter((line) => line.includes(' =>') && !line.startsWith('#'))
    .map((line) => {
      const [text, labels] = line.split(' =>');
      return { text, expected: labels.trim().split('; ').filter(Boolean).toSorted() };
    });

const read = (text) =>
  Object.entries(factsOf(quoteFacts([text])))
    .map(([key, value]) => `${key}=${value}`)
    .toSorted();

test('each phrase gives its facts and no others', () => {
  const misread = casesIn('phrases.txt').filter(({ text, expected }) => read(text).join() !== expected.join());
  expect(misread.map(({ text }) => `${text} => ${read(text).join('; ')}`)).toEqual([]);
});

test('phrases that the reader was not tuned on keep the score that the manual gives', () => {
  const cases = casesIn('untuned-phrases.txt');
  const found = cases.flatMap(({ text, expected }) => read(text).map((fact) => expected.includes(fact)));
  expect({
    phrases: cases.length,
    whollyRight: cases.filter(({ text, expected }) => read(text).join() === expected.join()).length,
    stated: cases.flatMap(({ expected }) => expected).length,
    found: found.filter(Boolean).length,
    wrong: found.filter((isRight) => !isRight).length,
  }).toEqual({ phrases: 84, whollyRight: 70, stated: 85, found: 70, wrong: 1 });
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
