import { dice, type Dice } from '#lib/domain/dice';
import { ACCENTS, CHALK, lit, OAK, SHADOW, WALNUT } from '../palette';
import { across, clipped, fill, joined, rect, repeat, sidewaysGradient, stroke, tag, trace, type Dot } from '../svg';
import { MIDDLE, onWall } from './gallery';

const TABLE = 660;
const STEPS = 22;
/** A pot's radius from its foot to its lip, as shares of its widest: the points of a Bézier curve. */
const PROFILES = [
  [0.5, 1.3, 1.5, 0, 0.25, 0.3],
  [0.4, 1, 1.2, 1.3, 0.3, 0.6],
  [0.7, 1.4, 0.9, 0.4, 0.4, 0.75],
  [0.75, 0.95, 0.9, 0.9, 0.85, 0.85],
];

const curveAt = (points: number[], share: number): number =>
  points.length === 1
    ? (points[0] as number)
    : curveAt(
        points.slice(1).map((point, index) => (points[index] as number) * (1 - share) + point * share),
        share,
      );

function pot(roll: Dice, id: string, x: number, radius: number, profile: number[], glaze: string) {
  const height = roll.between(240, 500);
  const side = repeat<Dot>(STEPS + 1, (step) => [
    radius * curveAt(profile, step / STEPS),
    TABLE - (height * step) / STEPS,
  ]);
  const outline = trace([
    ...side.map(([r, y]): Dot => [x + r, y]),
    ...side.toReversed().map(([r, y]): Dot => [x - r, y]),
  ]);
  const [left, width] = [x - radius * 1.2, radius * 2.4];
  const dipped = height * roll.between(0.55, 0.85);
  return (
    tag('ellipse', { cx: x + 35, cy: TABLE - 2, rx: radius, ry: 12, fill: SHADOW, opacity: 0.25 }) +
    clipped(
      id,
      outline,
      fill(outline, lit(OAK, 0.25)),
      fill(rect(left, TABLE - height, width, dipped), glaze),
      stroke(
        joined(roll.whole(0, 4), (band) => across(left, TABLE - height + dipped - 24 - band * 18, width)),
        lit(glaze, 0.65),
        5,
      ),
      stroke(
        joined(STEPS, (ring) => across(left, TABLE - ring * 23, width)),
        SHADOW,
        2,
        0.06,
      ),
      fill(outline, 'url(#round)'),
    )
  );
}

/** Dipped stoneware on a table. */
export function drawPottery(seed: number) {
  const roll = dice(seed, 'pottery');
  const count = roll.whole(3, 4);
  const spacing = 940 / count;
  const glazes = roll.shuffle([...ACCENTS, CHALK]);
  const pots = roll
    .shuffle(PROFILES)
    .slice(0, count)
    .map((profile, index) =>
      pot(
        roll,
        `pot${index}`,
        MIDDLE + (index - (count - 1) / 2) * spacing,
        spacing * roll.between(0.38, 0.48),
        profile,
        glazes[index] ?? CHALK,
      ),
    );
  return onWall(
    roll,
    sidewaysGradient('round', [0, '#fff', 0.05], [0.28, '#fff', 0.3], [0.55, SHADOW, 0.02], [1, SHADOW, 0.45]),
    fill(rect(0, TABLE - 50, MIDDLE * 2, 130), lit(WALNUT, 0.2)),
    fill(rect(0, TABLE + 80, MIDDLE * 2, 60), lit(WALNUT, -0.25)),
    ...pots,
  );
}
