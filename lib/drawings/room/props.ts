import type { Dice } from '#lib/domain/dice';
import { CHALK, INK, LEAVES, lit } from '../palette';
import { disc, fill, joined, rect, stroke, tag } from '../svg';

// Small things, drawn flat in centimetres with their feet at the origin.

const pot = (color: string) =>
  fill('M-15 0l-5-38h40l-5 38q-15 4-30 0z', color) + fill('M5 2l3-40h12l-5 38z', INK, 0.16);

const FIG_LEAF = 'M0 0q-15-12-11-27 4-11 11-11t11 11q4 15-11 27z';
const FROND = 'M0 0q-4-50 4-84 8-30 34-44 2 34-16 54-12 12-16 14-4 30-4 60z';

function fig(roll: Dice) {
  const leaves = joined(15, (index) => {
    const turn = (index % 2 ? 1 : -1) * (roll.whole(10, 19) * 5 - index * 4);
    return tag('path', {
      d: FIG_LEAF,
      fill: LEAVES[index % 3],
      transform: `translate(0 ${-72 - index * 6})rotate(${turn})`,
    });
  });
  return stroke('M0-36V-160', '#5b4632', 2.5) + leaves;
}

const palm = () =>
  [
    [-1, 22, 0.8],
    [1, 25, 0.75],
    [-1, 2, 1],
    [1, 4, 1.05],
    [1, -14, 1.15],
    [-1, 40, 0.6],
    [1, 44, 0.55],
  ]
    .map(([side = 1, turn, size = 1], index) =>
      tag('path', {
        d: FROND,
        fill: LEAVES[index % 3],
        transform: `translate(0 -34)scale(${side * size} ${size})rotate(${turn})`,
      }),
    )
    .join('');

export const plant = (roll: Dice) =>
  (roll.chance(0.5) ? fig(roll) : palm()) + pot(roll.pick(['#b9653f', CHALK, '#3b3734', '#c9a36e']));

export const vase = (color: string) => fill('M-5 0q-9-13-2-21l4-4v-7h6v7l4 4q7 8-2 21z', color);
export const bowl = (color: string) => fill('M-5 0q-9-3-10-12h30q-1 9-10 12z', color);
export const brushes = (color: string) =>
  stroke('M-2-10l-4-16M1-10v-19M3-10l5-14', INK, 1.2) + fill(rect(-5, -13, 10, 13), color);
export const sprig = (color: string) =>
  fill('M0-14q-20-6-18-24 16 4 18 24-8-22 2-34 8 16-2 34 4-18 20-20-2 16-20 20z', LEAVES[1]) +
  fill('M-6 0l-2-15h16l-2 15z', color);
export const deskLamp = (color: string) =>
  stroke('M-8-1h16M0 0l-9-27 22-19', INK, 1.8) + fill('M9-50q12-3 20 12l-17 7q-7-9-3-19z', color);

export const floorLamp = () =>
  fill(disc(0, -145, 60), 'url(#glow)') +
  stroke('M-20 0L0-128 20 0M0-128L2 4', INK, 2) +
  fill('M-22-126l6-34h32l6 34z', '#fff3d6');

export const dressForm = (color: string) =>
  stroke('M0-90V-12M-22 0L0-14 22 0M0-150v-12', INK, 2.6) +
  fill('M-5-156h10l1 6 13 5q2 16-7 34 10 14 8 32h-40q-2-18 8-32-9-18-7-34l13-5z', '#e8d6b8') +
  fill('M-12-112h24q16 30 18 68-30 8-60 0 2-38 18-68z', color) +
  fill('M4-112h8q16 30 18 68l-16 3z', lit(color, -0.2));

export const softbox = () =>
  stroke('M0-170V-40M-34 0L0-44 34 0M0-44L4 5', INK, 2.4) +
  fill('M-14-176l38-44 22 70-54-8z', INK) +
  fill('M24-220l7-1 22 69-7 2z', '#fff8e4');

export const bicycle = (color: string) =>
  stroke(disc(-52, -33, 32) + disc(52, -33, 32), INK, 3) +
  stroke('M-52-33l28-46h62l-48 48zM-10-31l-17-58M52-33L35-90', color, 3.4) +
  stroke('M-38-90h22M35-90h14q8 8-2 14', INK, 3.4);
