import type { Dice } from '#lib/domain/dice';
import { PICTURE_SIZE } from '#lib/domain/photos/picture-seed';
import { lit, mix, type Daylight } from '../palette';
import { waterTower } from '../skyline';
import { down, fill, joined, rect, stroke, across, tag } from '../svg';
import { GROUND } from './sidewalk';

const MASONRY = ['#a9634a', '#c7a582', '#8a675a', '#d2bfa2', '#9a8c80', '#b9805f'];

/** Columns of windows as dashed lines, which costs a few bytes a column. */
export function windowGrid(x: number, top: number, width: number, bottom: number, storey: number, color: string) {
  const columns = Math.max(2, Math.round(width / (storey * 0.7)));
  const d = joined(columns, (column) => down(x + ((column + 0.5) * width) / columns, top, bottom - top));
  return tag('path', {
    d,
    stroke: color,
    'stroke-width': storey * 0.32,
    'stroke-dasharray': `${Math.round(storey * 0.55)} ${Math.round(storey) - Math.round(storey * 0.55)}`,
  });
}

/** The rest of the block, paler than the subject so that it stands forward. */
export function drawNeighbors(storey: number, [fewest, most]: [number, number], light: Daylight, roll: Dice) {
  let drawing = '';
  for (let x = -roll.whole(10, 60); x < PICTURE_SIZE.width;) {
    const width = Math.round(Math.max(95, storey * roll.between(2.2, 3.4)));
    const top = GROUND - Math.round(storey) * (roll.whole(fewest, most) + 0.5);
    const wall = mix(roll.pick(MASONRY), light.haze, 0.28);
    drawing +=
      (roll.chance(0.3)
        ? waterTower([x + width / 2, top], Math.max(0.35, storey / 75), lit(wall, -0.15), lit(wall, -0.5))
        : '') +
      fill(rect(x, top, width, GROUND - top), wall) +
      windowGrid(
        x + 8,
        top + storey * 0.55,
        width - 16,
        GROUND - storey,
        storey,
        mix(lit(wall, -0.5), light.city, 0.3),
      ) +
      stroke(across(x - 2, top, width + 4), lit(wall, -0.35), storey * 0.16) +
      fill(rect(x + 10, GROUND - storey * 0.72, width - 20, storey * 0.72), lit(wall, -0.5));
    x += width;
  }
  return drawing;
}
