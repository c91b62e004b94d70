import { dice, type Dice } from '#lib/domain/dice';
import { readSeed } from '#lib/domain/photos/picture-seed';
import { CHALK, DAYLIGHTS, lit, mix, SHADOW, type Daylight } from '../palette';
import { sky, skyline, waterTower } from '../skyline';
import {
  across,
  clipped,
  down,
  fill,
  joined,
  mirroredIf,
  picture,
  rect,
  repeat,
  stroke,
  trace,
  verticalGradient,
} from '../svg';
import { GLASS } from './bays';
import { drawNeighbors, windowGrid } from './neighbors';
import { drawSidewalk, GROUND } from './sidewalk';

const STOREYS = { min: 10, max: 52 };
const TALLEST = { glass: 665, masonry: 610 };

type Massing = { middle: number; storeys: number; storey: number; light: Daylight };

/** Tiers that step back as the 1916 zoning law required. */
function setbackTower({ middle, storeys, storey }: Massing, roll: Dice) {
  const stone = roll.pick(['#d8bf98', '#c79a70', '#b87355', '#dccdb0']);
  const pitch = Math.round(storey * 0.7);
  const baseColumns = Math.round(roll.between(370, 470) / pitch);
  const tops = roll
    .pick([
      [0.6, 0.8, 1],
      [0.5, 0.7, 0.86, 1],
      [0.72, 0.87, 1],
    ])
    .map((share) => GROUND - Math.round(share * storeys) * storey);
  const tiers = tops.map((top, index) => {
    const columns = Math.round(baseColumns * (1 - index * 0.2));
    const [width, bottom] = [columns * pitch, tops[index - 1] ?? GROUND];
    const [x, flank] = [middle - width / 2, width * 0.26];
    const litWindow = () =>
      rect(
        x + (roll.whole(0, columns - 1) + 0.5) * pitch - storey * 0.16,
        top + (roll.whole(0, (bottom - top) / storey - 1) + 0.35) * storey,
        storey * 0.32,
        storey * 0.55,
      );
    return (
      fill(rect(x + width - 1, top, flank, bottom - top), lit(stone, -0.33)) +
      windowGrid(x + width + 4, top + storey * 0.35, flank - 8, bottom, storey, lit(GLASS, -0.25)) +
      fill(rect(x, top, width, bottom - top), stone) +
      stroke(
        joined(columns, (column) => down(x + (column + 0.5) * pitch, top + storey * 0.35, bottom - top)),
        lit(stone, -0.16),
        storey * 0.32,
      ) +
      windowGrid(x, top + storey * 0.35, width, bottom, storey, GLASS) +
      fill(joined(columns * 0.8, litWindow), '#f4d391') +
      fill(
        rect(x - 2, top - 3, width + 4, 6) +
          joined(columns / 2 + 1, (pier) => rect(x + (pier * width) / Math.floor(columns / 2) - 3, top - 9, 6, 16)),
        lit(stone, 0.35),
      )
    );
  });
  const roof = tops.at(-1) ?? GROUND;
  const crown = roll.chance(0.5)
    ? waterTower([middle + 10, roof], 0.7, '#a07850', '#43362f')
    : fill(
        trace([
          [middle - 56, roof],
          [middle + 10, roof - 72],
          [middle + 80, roof],
        ]),
        '#6f9a88',
      ) +
      fill(
        trace([
          [middle + 46, roof],
          [middle + 10, roof - 72],
          [middle + 80, roof],
        ]),
        SHADOW,
        0.3,
      );
  const width = baseColumns * pitch;
  const doors = joined(
    7,
    (door) => `M${Math.round(middle - width / 2 + ((door + 0.5) * width) / 7 - 15)} ${GROUND}v-30a15 15 0 0 1 30 0v30z`,
  );
  return (
    crown +
    tiers.reverse().join('') +
    fill(rect(middle - width / 2 - 2, GROUND - 60, width + 4, 60), lit(CHALK, -0.12)) +
    fill(doors, '#4d433c')
  );
}

function glassTower({ middle, storeys, storey, light }: Massing, roll: Dice) {
  const tint = roll.pick(['#4f7890', '#54807f', '#5d7088']);
  const [width, flank, top] = [roll.whole(22, 28) * 10 - storeys, roll.whole(70, 100), GROUND - storeys * storey];
  const [x, slope] = [middle - width / 2, roll.pick([0, 46, 70])];
  const front = trace([
    [x, GROUND],
    [x, top + slope],
    [x + width, top - 20],
    [x + width, GROUND],
  ]);
  const side = trace([
    [x + width, GROUND],
    [x + width, top - 20],
    [x + width + flank, top + 24],
    [x + width + flank, GROUND],
  ]);
  const grid =
    joined(storeys + 2, (floor) => across(x, GROUND - floor * storey, width + flank)) +
    joined((width + flank) / 15, (bar) => down(x + bar * 15, 0, GROUND));
  const litFloor = () =>
    rect(x + roll.whole(0, width / 15) * 15, GROUND - roll.whole(3, storeys) * storey, roll.whole(1, 5) * 15, storey);
  const reflections = repeat(5, (index) => rect(x + (index * width) / 5, roll.between(400, 600), width / 5 + 1, 400));
  return (
    verticalGradient('glass', [0, mix(light.sky, '#ffffff', 0.35)], [0.45, mix(light.sky, tint, 0.6)], [1, tint]) +
    clipped(
      'tower',
      front + side,
      fill(front + side, 'url(#glass)'),
      fill(reflections.join(''), SHADOW, 0.13),
      fill(
        trace([
          [x, 420],
          [x + width, 150],
          [x + width, 250],
          [x, 520],
        ]),
        light.sun,
        0.2,
      ),
      fill(joined(16, litFloor), '#f7dca0', 0.6),
      fill(side, '#1d2c3a', 0.42),
      stroke(grid, '#22323c', 1, 0.4),
    ) +
    fill(rect(x - 40, GROUND - 46, width + flank + 80, 46), '#ecca8e') +
    stroke(
      joined((width + flank + 80) / 30 + 1, (post) => down(x - 38 + post * 30, GROUND - 46, 46)),
      '#3b4448',
      3,
    ) +
    fill(rect(x - 48, GROUND - 54, width + flank + 96, 9), CHALK)
  );
}

/** An office building among its neighbors: glass if its seed says 'tower', otherwise prewar masonry. */
export function drawTower(seed: number) {
  const subject = readSeed(seed);
  const roll = dice(seed, 'tower');
  const light = roll.pick(DAYLIGHTS);
  const storeys = Math.min(STOREYS.max, Math.max(STOREYS.min, subject.storeys));
  const storey = Math.floor((subject.style === 'tower' ? TALLEST.glass : TALLEST.masonry) / storeys);
  const massing = { middle: roll.whole(490, 620), storeys, storey, light };
  const neighborStorey = Math.min(36, Math.max(18, storey));
  return picture(
    mirroredIf(
      roll.chance(0.5),
      sky(600, light, roll),
      skyline(600, 430, light, roll),
      drawNeighbors(neighborStorey, [Math.round(120 / neighborStorey), Math.round(330 / neighborStorey)], light, roll),
      subject.style === 'tower' ? glassTower(massing, roll) : setbackTower(massing, roll),
      drawSidewalk(Math.max(0.7, storey / 40), roll),
    ),
  );
}
