import { dice } from '#lib/domain/dice';
import { ACCENTS, CHALK, INK, lit, SHADOW, WALNUT } from '../palette';
import { across, clipped, down, fill, joined, rect, repeat, stroke, trace, type Dot } from '../svg';
import { hung, MIDDLE, onWall } from './gallery';

const [TOP, HEIGHT, BANDS] = [90, 560, 7];

/** A wall hanging of patterned bands, on a rod and with a fringe. */
export function drawWeaving(seed: number) {
  const roll = dice(seed, 'weaving');
  const width = roll.pick([560, 720, 880]);
  const [left, band] = [MIDDLE - width / 2, HEIGHT / BANDS];
  const yarns = [...roll.shuffle(ACCENTS).slice(0, 3), CHALK, lit(INK, 0.1)];

  const bands = joined(BANDS, (index) => {
    const y = TOP + index * band;
    const [ground = CHALK, figure = INK] = roll.shuffle(yarns);
    const pattern = roll.pick([
      trace(repeat<Dot>(width / 40 + 1, (step) => [left + step * 40, y + (step % 2 ? 8 : band)])),
      joined(width / 20, (step) => rect(left + step * 20, y + 20 + (step % 2) * 20, 20, 20)),
      joined(width / 80, (step) => `M${left + step * 80} ${y + band / 2}l40-32 40 32-40 32z`),
      joined(3, (line) => rect(left, y + 14 + line * 22, width, 8)),
    ]);
    return fill(rect(left, y, width, band), ground) + fill(pattern, figure);
  });
  const threads =
    joined(width / 8, (step) => down(left + 4 + step * 8, TOP, HEIGHT)) +
    joined(HEIGHT / 8, (step) => across(left, TOP + step * 8, width));
  const fringe = joined(
    width / 8,
    (step) => `M${left + 4 + step * 8} ${TOP + HEIGHT}l${roll.whole(-5, 5)} ${roll.whole(62, 84)}`,
  );
  return onWall(
    roll,
    stroke(across(left - 50, TOP + 10, width + 100), WALNUT, 14),
    hung(left, TOP, width, HEIGHT, CHALK),
    clipped('cloth', rect(left, TOP, width, HEIGHT), bands, stroke(threads, SHADOW, 1.5, 0.14)),
    stroke(fringe, lit(CHALK, -0.3), 3.5),
  );
}
