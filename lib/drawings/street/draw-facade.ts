import { dice, type Dice } from '#lib/domain/dice';
import { readSeed, PICTURE_SIZE } from '#lib/domain/photos/picture-seed';
import { ACCENTS, CHALK, DAYLIGHTS, INK, lit, SHADOW } from '../palette';
import { archOf, brickOf } from '../room/room';
import { sky, skyline, waterTower } from '../skyline';
import { across, down, fill, joined, mirroredIf, picture, placed, rect, stroke, tag, verticalGradient } from '../svg';
import { BAY, castIronBay, factoryBay, GLASS, warehouseBay } from './bays';
import { drawNeighbors } from './neighbors';
import { drawSidewalk, GROUND } from './sidewalk';

const STOREYS = { min: 3, max: 12 };
const METRES_PER_STOREY = 4;
const MARGIN = 12;

function frontOf(seed: number, roll: Dice) {
  const { style, buildingSeed } = readSeed(seed);
  const brick = brickOf(buildingSeed);
  if (style === 'cast-iron') {
    const wall = roll.pick(['#e6dac2', '#d9c8a6', '#a9b5a3', '#c9cdc9']);
    return { wall, cornice: wall, frontage: 500, bay: castIronBay(wall, roll.chance(0.5)) };
  }
  if (style === 'factory')
    return { wall: roll.pick(['#ddd2bd', '#cfc4b0', '#e6dcc6']), cornice: null, frontage: 780, bay: factoryBay(brick) };
  const shutters = roll.pick([null, null, null, null, '#34504a']);
  return {
    wall: brick,
    frontage: 700,
    cornice: roll.pick(['#3a4a44', '#43362f', lit(brick, -0.15)]),
    bay: warehouseBay(brick, archOf(buildingSeed).rise === 0.5, shutters),
  };
}

function roofline(width: number, wall: string, cornice: string | null) {
  if (!cornice) {
    const parapet =
      rect(-MARGIN, -22, width + 2 * MARGIN, 24) +
      rect(width / 2 - 80, -42, 160, 22) +
      rect(-MARGIN, -34, 46, 14) +
      rect(width + MARGIN - 46, -34, 46, 14);
    return (
      fill(parapet, wall) +
      fill(rect(-MARGIN, -4, width + 2 * MARGIN, 4) + rect(width / 2 - 56, -31, 112, 14), SHADOW, 0.18)
    );
  }
  return (
    fill(rect(-MARGIN, -24, width + 2 * MARGIN, 24), lit(cornice, -0.2)) +
    fill(
      rect(-MARGIN - 9, -33, width + 2 * MARGIN + 18, 10) +
        joined(width / 20 + 1, (bracket) => rect(bracket * 20 - 3, -24, 6, 15)),
      lit(cornice, 0.1),
    ) +
    fill(rect(-MARGIN, 0, width + 2 * MARGIN, 8), SHADOW, 0.25)
  );
}

function fireEscape(x: number, storeys: number) {
  const landing = (storey: number) => {
    const y = storey * BAY.height + 90;
    const stair =
      storey < storeys - 2
        ? `M${x + 34} ${y}l84 100m8 0l-84-100m0-22l84 100`
        : down(x + 120, y, 55) + down(x + 130, y, 55);
    return (
      across(x, y, 160) +
      across(x, y + 2, 160) +
      across(x, y - 24, 160) +
      joined(17, (bar) => down(x + bar * 10, y - 24, 24)) +
      stair
    );
  };
  const ironwork = joined(storeys - 1, landing);
  return placed([7, 8], 1, stroke(ironwork, SHADOW, 2, 0.18)) + stroke(ironwork, INK, 1.5);
}

function shopfronts(bays: number, y: number, roll: Dice) {
  const [paint, awning] = [roll.pick([INK, '#2f463f', '#4a3029']), roll.pick(ACCENTS)];
  const entrance = roll.whole(1, bays - 2);
  const front = (bay: number) => {
    const x = bay * BAY.width;
    const glass =
      fill(rect(x + 8, y + 18, 64, 82), paint) +
      fill(
        rect(x + 12, y + 40, 26, 46) + rect(x + 42, y + 40, 26, 46) + rect(x + 12, y + 23, 56, 13),
        bay % 3 ? '#edc98a' : GLASS,
      );
    if (bay === entrance) return glass + fill(`M${x + 6} ${y + 20}h68l6 20v6H${x}v-6z`, awning);
    return (bay + entrance) % 4
      ? glass
      : fill(rect(x + 8, y + 18, 64, 82), '#8b8c86') +
          stroke(
            joined(9, (slat) => across(x + 8, y + 26 + slat * 8, 64)),
            INK,
            1,
            0.3,
          );
  };
  return fill(rect(-MARGIN, y + 2, bays * BAY.width + 2 * MARGIN, 7), lit(CHALK, -0.1)) + joined(bays, front);
}

/** A loft building from across the street, with as many storeys as its seed says. */
export function drawFacade(seed: number) {
  const roll = dice(seed, 'facade');
  const light = roll.pick(DAYLIGHTS);
  const storeys = Math.min(STOREYS.max, Math.max(STOREYS.min, readSeed(seed).storeys));
  const { wall, cornice, bay, frontage } = frontOf(seed, roll);
  const scale = Number(Math.min(1.3, 5.7 / (storeys + 0.7)).toFixed(2));
  const bays = Math.ceil((frontage * roll.between(0.85, 1.15)) / (BAY.width * scale));
  const [width, height] = [bays * BAY.width, storeys * BAY.height];
  const upperFloors = (id: string) =>
    tag(
      'defs',
      {},
      tag(
        'g',
        { id: `${id}s` },
        joined(bays, (column) => tag('use', { href: `#${id}`, x: column * BAY.width })),
      ),
    ) + joined(storeys - 1, (storey) => tag('use', { href: `#${id}s`, y: storey * BAY.height }));
  const someWindows = (color: string, opacity: number) =>
    tag(
      'g',
      { fill: color, opacity },
      joined((bays * storeys) / 6, () =>
        tag('use', {
          href: '#pane',
          x: roll.whole(0, bays - 1) * BAY.width,
          y: roll.whole(0, storeys - 2) * BAY.height,
        }),
      ),
    );
  const building = [
    waterTower([width * roll.between(0.12, 0.3), -20], 1.15, '#a07850', '#43362f'),
    fill(rect(width * 0.68, -62, 90, 62), lit(wall, -0.2)),
    fill(rect(-MARGIN, 0, width + 2 * MARGIN, height), wall),
    upperFloors('wall'),
    someWindows(light.sky, 0.6),
    someWindows('#f2cd8a', 0.9),
    upperFloors('trim'),
    roofline(width, wall, cornice),
    shopfronts(bays, height - BAY.height, roll),
    cornice ? fireEscape(roll.pick([1, bays - 3]) * BAY.width, storeys) : '',
    fill(rect(-MARGIN, 0, width + 2 * MARGIN, height), 'url(#sun)'),
    fill(
      `M${-MARGIN} ${height}V${Math.round(height * roll.between(0.3, 0.6))}L${Math.round(width * roll.between(0.4, 0.8))} ${height}z`,
      SHADOW,
      0.2,
    ),
  ];
  const left = (PICTURE_SIZE.width - width * scale) / 2 + roll.between(-50, 50);
  return picture(
    verticalGradient('sun', [0, light.sun, 0.16], [0.6, light.sun, 0]),
    tag(
      'defs',
      {},
      tag('path', { id: 'pane', d: bay.opening }),
      tag('g', { id: 'wall' }, bay.behind, fill(bay.opening, GLASS)),
      tag('g', { id: 'trim' }, bay.front),
    ),
    mirroredIf(
      roll.chance(0.5),
      sky(560, light, roll),
      skyline(560, 330, light, roll),
      drawNeighbors(BAY.height * scale * 0.82, [2, Math.max(3, storeys - 1)], light, roll),
      placed([left, GROUND - height * scale], scale, ...building),
      drawSidewalk((BAY.height * scale) / METRES_PER_STOREY / 10, roll),
    ),
  );
}
