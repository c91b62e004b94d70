import { readdirSync, readFileSync } from 'node:fs';
import { scoreRound } from './fixtures/rounds';

const FIXTURES = 'lib/domain/chat/fixtures';

test('no question gets a wrong answer, and most that can be answered are', () => {
  const rounds = readdirSync(FIXTURES).filter((file) => file.startsWith('round-'));
  const { answerable, missed, wrong } = scoreRound(
    rounds.map((file) => readFileSync(`${FIXTURES}/${file}`, 'utf8')).join(''),
  );
  expect(wrong).toEqual([]);
  expect(missed.length / answerable).toBeLessThan(0.15);
});
