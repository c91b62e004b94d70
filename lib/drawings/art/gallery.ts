import type { Dice } from '#lib/domain/dice';
import { PICTURE_SIZE } from '#lib/domain/photos/picture-seed';
import { lit, SHADOW } from '../palette';
import { fill, picture, rect, sidewaysGradient } from '../svg';

const WALLS = ['#ece5d8', '#e3ddd2', '#e9dccb', '#dcdfd8'];
const { width, height } = PICTURE_SIZE;

export const MIDDLE = width / 2;

/** A work against a plain wall, with daylight from the left. */
export function onWall(roll: Dice, ...work: string[]) {
  const wall = roll.pick(WALLS);
  return picture(
    sidewaysGradient('wall', [0, lit(wall, 0.4)], [1, lit(wall, -0.1)]),
    fill(rect(0, 0, width, height), 'url(#wall)'),
    ...work,
  );
}

/** Something flat that hangs on the wall, with its shadow. */
export const hung = (x: number, y: number, across: number, down: number, color: string) =>
  fill(rect(x + 16, y + 14, across, down), SHADOW, 0.07) +
  fill(rect(x + 7, y + 7, across, down), SHADOW, 0.16) +
  fill(rect(x, y, across, down), color);
