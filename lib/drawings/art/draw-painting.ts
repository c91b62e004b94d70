import { dice } from '#lib/domain/dice';
import { ACCENTS, CHALK, INK, lit } from '../palette';
import { clipped, disc, fill, joined, rect, stroke, trace } from '../svg';
import { hung, MIDDLE, onWall } from './gallery';

/** A hard-edged abstract canvas: a grid of panes, each crossed by a patch of light. */
export function drawPainting(seed: number) {
  const roll = dice(seed, 'painting');
  const [columns, rows] = roll.pick([
    [4, 3],
    [3, 2],
    [3, 3],
    [5, 3],
  ] as const);
  const side = 600 / rows;
  const [left, top] = [MIDDLE - (columns * side) / 2, 95];
  const colors = [...roll.shuffle(ACCENTS).slice(0, 4), CHALK, INK];

  const panes = joined(columns * rows, (index) => {
    const [x, y] = [left + (index % columns) * side, top + Math.floor(index / columns) * side];
    const [ground = CHALK, figure = INK] = roll.shuffle(colors);
    const [cornerX, cornerY] = [x + roll.whole(0, 1) * side, y + roll.whole(0, 1) * side];
    const shape = roll.pick([
      disc(cornerX, cornerY, side),
      disc(x + side / 2, cornerY, side / 2),
      trace([
        [x, y],
        [x + side, y + side],
        [cornerX, cornerX === x ? y + side : y],
      ]),
    ]);
    const brushwork = joined(
      14,
      () =>
        `M${Math.round(x + roll.between(0, side))} ${Math.round(y + roll.between(-40, side))}v${roll.whole(40, 130)}`,
    );
    const pane = rect(x, y, side, side);
    return clipped(
      `pane${index}`,
      pane,
      fill(pane, ground),
      fill(shape, figure),
      stroke(brushwork, lit(ground, 0.5), 7, 0.07),
    );
  });
  return onWall(roll, hung(left, top, columns * side, rows * side, CHALK), panes);
}
