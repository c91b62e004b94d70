import { dice, type Dice } from '#lib/domain/dice';
import { ACCENTS, CHALK, INK, mix, PAPER } from '../palette';
import { across, clipped, disc, fill, joined, placed, rect, stroke } from '../svg';
import { hung, onWall } from './gallery';

const BLOCK = { left: 250, top: 160, width: 700, bottom: 620 };

const waterTower = (color: string) =>
  fill('M-34-50h68v-72h7l-41-32-41 32h7z', color) +
  stroke('M-28 0v-50l56 50v-50z', color, 4) +
  stroke('M-34-66h68M-34-82h68M-34-102h68', CHALK, 2);

function roofs(roll: Dice, count: number, level: number, color: string, hasTowers: boolean) {
  const span = BLOCK.width / count;
  const withTower = roll.whole(0, count - 1);
  return joined(count, (index) => {
    const [x, y] = [BLOCK.left + index * span, level + roll.between(-55, 45)];
    const columns = Math.floor(span / 34);
    const windows = joined(columns * 5, (pane) =>
      roll.chance(0.6) ? rect(x + 16 + (pane % columns) * 32, y + 22 + Math.floor(pane / columns) * 40, 13, 22) : '',
    );
    const tower = hasTowers && (index === withTower || roll.chance(0.25));
    return (
      fill(rect(x, y, span + 1, BLOCK.bottom - y + 1), color) +
      fill(windows, CHALK, hasTowers ? 0.9 : 0.35) +
      (tower ? placed([x + span / 2, y], roll.between(0.9, 1.35), waterTower(color)) : '')
    );
  });
}

/** A framed woodcut of rooftops and water towers. */
export function drawPrint(seed: number) {
  const roll = dice(seed, 'print');
  const { left, top, width, bottom } = BLOCK;
  const [sun = INK, far = INK] = roll.shuffle(ACCENTS);
  const block = rect(left, top, width, bottom - top);
  const cuts = joined(46, () =>
    across(left + roll.between(-80, width), top + roll.between(0, 280), roll.between(50, 220)),
  );
  return onWall(
    roll,
    hung(160, 70, 880, 650, INK),
    fill(rect(174, 84, 852, 622), PAPER),
    clipped(
      'block',
      block,
      fill(block, mix(CHALK, sun, 0.28)),
      fill(disc(left + roll.between(140, width - 140), top + roll.between(110, 190), roll.between(70, 115)), sun),
      stroke(cuts, CHALK, 3, 0.8),
      roofs(roll, 8, 400, far, false),
      roofs(roll, 4, 490, INK, true),
    ),
  );
}
