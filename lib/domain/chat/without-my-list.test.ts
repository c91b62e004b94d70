import { withoutMyList } from './without-my-list';

test('with My List off, an answer loses its sentences about it, and one that has no others is not given', () => {
  const answers = [
    'Choose Request a tour. For several, add them to My List.',
    'My List holds spaces. Choose Add to List.',
  ];
  expect(withoutMyList(answers.map((answer) => ({ answer })))).toEqual([{ answer: 'Choose Request a tour.' }]);
});
