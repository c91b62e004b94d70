import type { Dice } from '#lib/domain/dice';
import { PICTURE_SIZE } from '#lib/domain/photos/picture-seed';
import { ACCENTS, CHALK, INK, lit, SHADOW } from '../palette';
import { across, disc, fill, joined, placed, rect, stroke, tag } from '../svg';

/** Where the buildings meet the sidewalk. */
export const GROUND = 716;

// Drawn at ten units to the metre, with their feet at the origin.

const FOLIAGE = [
  ['#4d6e48', '#759058'],
  ['#5f7a45', '#93a45c'],
  ['#b9772f', '#dba445'],
] as const;

function tree([dark, light]: (typeof FOLIAGE)[number], roll: Dice) {
  const crown = (count: number, x: number, y: number, spread: number) =>
    joined(count, () =>
      disc(x + roll.between(-spread, spread), y + roll.between(-spread, spread) * 0.9, roll.between(6, 11)),
    );
  return (
    fill(disc(0, -50, 17) + crown(12, 0, -50, 17), dark) +
    fill(crown(6, -6, -57, 11), light) +
    stroke('M0 0v-40M0-24l-8-14M0-28l8-13', '#43332a', 1.8)
  );
}

const car = (color: string) =>
  fill('M-23-3v-5q1-2 9-3l6-5h15l7 5q9 1 9 4v4z', color) +
  fill('M-11-11l4-4h6v4zM0-15h6l5 4H0z', '#33424a') +
  fill(disc(-14, -3, 3) + disc(14, -3, 3), INK);

const passerby = (coat: string) =>
  stroke('M-.6-8L-2 0M.6-8L2.2 0', INK, 1.3) +
  fill('M-2.4-7l.6-7q1.8-1.4 3.6 0l.6 7z', coat) +
  fill('M0-17.8a1.4 1.4 0 1 0 .1 0z', '#6d4a36');

const streetlamp = () =>
  stroke('M0 0v-52q0-8 7-8t7 6', INK, 1) + fill('M11-54h6l-1 4h-4z', CHALK) + fill('M-1.5 0v-8h3v8z', INK);

/** The street in front of a building, at `scale` picture units to ten centimetres. */
export function drawSidewalk(scale: number, roll: Dice) {
  const { width, height } = PICTURE_SIZE;
  const foliage = roll.pick(FOLIAGE);
  const curb = GROUND + 16;
  const trees = [
    roll.between(40, 190),
    roll.between(1000, 1160),
    ...(scale < 1.6 ? [roll.between(250, 420), roll.between(780, 930)] : []),
  ];
  return (
    fill(rect(0, GROUND, width, 16), '#d3c7b4') +
    fill(rect(0, curb, width, height - curb), '#625b58') +
    stroke(across(0, curb + 2, width), SHADOW, 4, 0.35) +
    tag('path', {
      d: across(0, 782, width),
      stroke: '#e9dcc0',
      'stroke-width': 2,
      'stroke-dasharray': '40 44',
      opacity: 0.6,
    }) +
    joined(5, () => placed([roll.between(150, 1050), GROUND + 8], scale, passerby(roll.pick(ACCENTS)))) +
    placed([roll.between(260, 940), curb - 3], scale, streetlamp()) +
    trees.map((x) => placed([x, curb - 4], scale * roll.between(0.9, 1.15), tree(foliage, roll))).join('') +
    placed([roll.between(150, 500), curb + 22], scale * 1.1, car('#e8b12f')) +
    placed([roll.between(700, 1080), curb + 22], scale * 1.1, car(lit(roll.pick([...ACCENTS, CHALK]), -0.05)))
  );
}
