import { isDeepStrictEqual } from 'node:util';
import { labelled, plain, understood } from './fixtures/sentences';
import PHRASES from './fixtures/phrases.json';

test.each(PHRASES)('$phrase', ({ phrase, understood: named }) => {
  const found = understood(phrase);
  for (const [name, value] of Object.entries(named)) {
    const expected = value === null ? undefined : plain({ [name]: value })[name].replace('*', '2027');
    expect([name, found[name]]).toEqual([name, expected]);
  }
});

test.each([...labelled('sentences'), ...labelled('work-sentences'), ...labelled('posts')])('%s', (sentence, meaning) =>
  expect(understood(sentence)).toEqual(meaning),
);

test.each([
  ['untuned-sentences', 99, 1],
  ['untuned-posts', 93, 2],
])('the score on %s is the one in docs/search.md', (name, right, unmeant) => {
  const scored = labelled(name).map(([sentence, meaning]) => [understood(sentence), meaning]);
  const same = scored.filter(([found, meaning]) => isDeepStrictEqual(found, meaning));
  const otherwise = scored.filter(([found, meaning]) => Object.keys(found).some((key) => found[key] !== meaning[key]));
  expect([scored.length, same.length, otherwise.length]).toEqual([100, right, unmeant]);
});
