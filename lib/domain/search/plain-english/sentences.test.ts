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

test('the score on sentences that it was not tuned on is the one in docs/search.md', () => {
  const scored = labelled('untuned-sentences').map(([sentence, meaning]) => [understood(sentence), meaning]);
  const right = scored.filter(([found, meaning]) => isDeepStrictEqual(found, meaning));
  const butForWork = scored.filter(([found, meaning]) =>
    isDeepStrictEqual({ ...found, use: 0 }, { ...meaning, use: 0 }),
  );
  const otherwise = scored.filter(([found, meaning]) =>
    Object.keys(found).some((name) => found[name] !== meaning[name]),
  );
  expect([scored.length, butForWork.length, right.length, otherwise.length]).toEqual([100, 99, 99, 1]);
});
