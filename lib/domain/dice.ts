import { seededRandom } from '#lib/domain/random';

/** Repeatable choices. Each topic has its own stream, so that a change to one leaves the others as they were. */
export function dice(seed: number, topic: string) {
  const next = seededRandom([...topic].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), seed));
  const between = (min: number, max: number) => min + next() * (max - min);
  const whole = (min: number, max: number) => Math.floor(between(min, max + 1));
  return {
    between,
    whole,
    chance: (odds: number) => next() < odds,
    pick: <T>(choices: readonly T[]) => choices[whole(0, choices.length - 1)] as T,
    shuffle: <T>(items: readonly T[]) =>
      items
        .map((item) => ({ item, rank: next() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}

export type Dice = ReturnType<typeof dice>;
