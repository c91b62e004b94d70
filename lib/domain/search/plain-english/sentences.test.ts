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
