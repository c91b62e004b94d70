import { dice } from '#lib/domain/dice';
import { readSeed, type BuildingStyle } from '#lib/domain/photos/picture-seed';
import { ACCENTS, BRICKS, DAYLIGHTS, INK } from '../palette';
import { repeat } from '../svg';
import type { Point } from './camera';

export type Use = 'loft' | 'office';

/** Width is a share of the bay. `rise` is the arch's height as a share of the width; a half makes it round. */
type Glazing = { width: number; sill: number; rise: number; panes: [across: number, up: number]; bar: number };
type Finish = { color: string; texture: 'brick' | 'painted-brick' | 'formwork' | 'plaster' };

const SEGMENTAL: Glazing = { width: 0.6, sill: 0.75, rise: 0.15, panes: [4, 5], bar: 0.032 };
const ROUND: Glazing = { width: 0.58, sill: 0.6, rise: 0.5, panes: [4, 5], bar: 0.032 };
const STEEL: Glazing = { width: 0.8, sill: 0.85, rise: 0, panes: [6, 5], bar: 0.026 };
const SASH: Glazing = { width: 0.6, sill: 0.55, rise: 0, panes: [2, 2], bar: 0.06 };
const TRIPLE: Glazing = { width: 0.74, sill: 0.75, rise: 0, panes: [3, 2], bar: 0.055 };
const CURTAIN: Glazing = { width: 0.97, sill: 0.12, rise: 0, panes: [2, 1], bar: 0.05 };

const WHITEWASH: Finish = { color: '#f6eddc', texture: 'painted-brick' };
const CONCRETE: Finish = { color: '#cbc2b3', texture: 'formwork' };
const PLASTER: Finish = { color: '#f8f0df', texture: 'plaster' };
const PAINTS = ['#5c7a6c', '#44607a', '#c9805c', '#dcb364', '#a3b09a'];

const PLANKS = ['#c08d58', '#a8703f', '#d2aa78', '#8d5d3a'].map((color) => ({ color, planks: true }));
const SLABS = ['#aaa094', '#938d86', '#bdb09c'].map((color) => ({ color, planks: false }));

export const brickOf = (buildingSeed: number) => dice(buildingSeed, 'brick').pick(BRICKS);
export const archOf = (buildingSeed: number) => dice(buildingSeed, 'arch').pick([SEGMENTAL, ROUND]);

function shellOf(style: BuildingStyle, buildingSeed: number) {
  const brick: Finish = { color: brickOf(buildingSeed), texture: 'brick' };
  return {
    warehouse: {
      height: 4.1,
      glazing: [archOf(buildingSeed)],
      walls: [brick, brick, brick, WHITEWASH],
      floors: PLANKS,
    },
    'cast-iron': {
      height: 4.4,
      glazing: [SASH, { ...ROUND, panes: SASH.panes, bar: 0.055 }],
      walls: [PLASTER, WHITEWASH, brick],
      floors: PLANKS,
    },
    factory: {
      height: 4.1,
      glazing: [STEEL],
      walls: [WHITEWASH, CONCRETE, brick],
      floors: [...SLABS, ...PLANKS.slice(0, 2)],
    },
    prewar: {
      height: 3.6,
      glazing: [TRIPLE, SASH, STEEL],
      walls: [PLASTER, PLASTER, WHITEWASH, brick],
      floors: [...PLANKS, ...SLABS.slice(0, 1)],
    },
    tower: { height: 3.5, glazing: [CURTAIN], walls: [PLASTER], floors: [...SLABS, ...PLANKS.slice(2, 3)] },
  }[style];
}

/** `at` gives the point `along` the wall, `y` above the floor and `out` into the room. */
export type Wall = Finish & {
  bays: number;
  glazed: boolean;
  light: number;
  turn: number;
  at: (along: number, y: number, out?: number) => Point;
};

/** Everything that the pictures and the plan of one space have in common. */
export function roomOf(seed: number, use: Use) {
  const { buildingSeed, spaceSeed, style, small } = readSeed(seed);
  const [built, roll] = [dice(buildingSeed, 'shell'), dice(spaceSeed, 'room')];
  const shell = shellOf(style, buildingSeed);
  const bay = small ? 2.8 : built.pick([3.2, 3.4, 3.6]);
  const [wide, deep] = small ? [2, 3] : [roll.pick([3, 3, 2]), roll.whole(4, 5)];
  const [width, depth] = [wide * bay, deep * bay];
  const outer = roll.pick(shell.walls);
  const painted: Finish = { color: roll.pick(PAINTS), texture: 'plaster' };
  const isCorner = roll.chance(style === 'tower' ? 0.8 : 0.45);
  const walls: [Wall, Wall, Wall, Wall] = [
    { ...outer, bays: deep, glazed: true, light: -0.13, turn: 90, at: (along, y, out = 0) => [out, y, along] },
    {
      ...(isCorner ? outer : roll.pick([outer, outer, painted, PLASTER])),
      bays: wide,
      glazed: isCorner,
      light: -0.04,
      turn: 180,
      at: (along, y, out = 0) => [along, y, depth - out],
    },
    {
      ...roll.pick([outer, PLASTER]),
      bays: deep,
      glazed: false,
      light: 0.05,
      turn: 270,
      at: (along, y, out = 0) => [width - out, y, along],
    },
    {
      ...roll.pick([outer, painted, PLASTER]),
      bays: wide,
      glazed: false,
      light: -0.05,
      turn: 0,
      at: (along, y, out = 0) => [along, y, out],
    },
  ];
  const columnLines = small ? [] : style === 'tower' ? [1] : repeat(wide - 1, (line) => line + 1);
  return {
    spaceSeed,
    style,
    use,
    small,
    bay,
    wide,
    deep,
    width,
    depth,
    walls,
    height: shell.height - (small ? 0.3 : 0),
    glazing: built.pick<Glazing>(shell.glazing),
    frames: built.pick([INK, INK, '#2f403b']),
    floor: roll.pick(shell.floors),
    timberCeiling: style === 'warehouse' && roll.chance(0.7),
    columns: columnLines.flatMap((line) => repeat(deep - 1, (row): Point => [line * bay, 0, (row + 1) * bay])),
    accents: roll.shuffle(ACCENTS) as [string, string, string, ...string[]],
    daylight: roll.pick(DAYLIGHTS),
    mirrored: roll.chance(0.5),
  };
}

export type Room = ReturnType<typeof roomOf>;
