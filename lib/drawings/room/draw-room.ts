import { dice } from '#lib/domain/dice';
import { PICTURE_SIZE } from '#lib/domain/photos/picture-seed';
import { CHALK, lit, SHADOW } from '../palette';
import {
  fill,
  joined,
  mirroredIf,
  picture,
  radialGradient,
  rect,
  repeat,
  sidewaysGradient,
  verticalGradient,
} from '../svg';
import type { Point } from './camera';
import { drawCeiling } from './ceiling';
import { drawColumn, drawPendant } from './fixtures';
import { drawFloor } from './floor';
import { layoutOf, type Piece, type Placement } from './layout';
import { backToFront, penAt } from './pen';
import { PIECES } from './pieces';
import type { Use } from './room';
import { level, sceneOf, type Scene } from './scene';
import { drawSunbeams, drawSunlight } from './sunlight';
import { drawWalls } from './walls';
import { drawWindows } from './windows';

/** Whatever stands nearer than this many metres is left out, as a photographer would move it. */
const CLEAR_FOREGROUND = 3.2;
const CLEARANCES: Partial<Record<Piece, number>> = {
  photography: 4.6,
  dressmaking: 4.2,
  easels: 4,
  lounge: 4.1,
  plinths: 4.2,
};
const FARTHEST_LAMP = 10.5;
/** Characters of markup. The farthest pieces go once it is spent, which keeps both the file and the room uncluttered. */
const FURNITURE_BUDGET = 6600;
/** Kept whatever the budget, so that far walls are not bare. */
const FIXED: Piece[] = ['art', 'door', 'glass-room'];
/** Half the width and depth of the shadow under a piece. */
const FOOTPRINTS: Partial<Record<Piece, [u: number, v: number]>> = {
  workbench: [1, 0.45],
  meeting: [1, 0.55],
  desks: [1.05, 0.7],
  easels: [0.6, 0.4],
  plinths: [0.7, 0.5],
};

const gradients = (sun: string) =>
  verticalGradient('wall', [0, SHADOW, 0.15], [0.55, SHADOW, 0], [1, SHADOW, 0.08]) +
  verticalGradient('sheen', [0, '#fff8ea', 0.26], [0.8, '#fff8ea', 0]) +
  verticalGradient('beam', [0, sun, 0.16], [1, sun, 0]) +
  sidewaysGradient('round', [0, '#fff4dc', 0.2], [0.3, SHADOW, 0.02], [1, SHADOW, 0.36]) +
  radialGradient('glow', [0, '#ffe6a8', 0.6], [0.4, '#ffe6a8', 0.18], [1, '#ffe6a8', 0]) +
  radialGradient('vignette', [0.5, SHADOW, 0], [1, SHADOW, 0.17]);

/** What lies on the floor under a group: a rug for the sofa, and a soft shadow. */
function footing(scene: Scene, { piece, at, turn }: Placement) {
  const pen = penAt(scene, at, turn);
  const patch = (u: number, v: number) => pen.shape(level(0, -u, u, -v, v));
  const footprint = FOOTPRINTS[piece];
  if (footprint)
    return joined(3, (ring) => fill(patch(footprint[0] + ring * 0.14, footprint[1] + ring * 0.14), SHADOW, 0.06));
  if (piece !== 'lounge') return '';
  const wool = lit(CHALK, -0.12);
  return (
    fill(patch(1.3, 1.3), wool) +
    fill(patch(1.18, 1.18), scene.room.accents[1], 0.55) +
    fill(patch(1.08, 1.08), wool, 0.7)
  );
}

const inView = ({ camera }: Scene, at: Point, radius: number, clearance = CLEAR_FOREGROUND) =>
  camera.sees(at, radius) && camera.depth(at) > clearance;

function furnish(scene: Scene, shadows: string[]) {
  const { room, camera } = scene;
  const nearestFirst = layoutOf(room)
    .filter(({ at, piece }) => inView(scene, at, 0.6, CLEARANCES[piece]))
    .sort((a, b) => camera.distance(a.at) - camera.distance(b.at));
  const furniture: (Placement & { drawing: string })[] = [];
  let spent = 0;
  for (const placement of nearestFirst) {
    const { piece, at, turn, seed } = placement;
    if (spent > FURNITURE_BUDGET && !FIXED.includes(piece)) continue;
    const drawing = PIECES[piece](penAt(scene, at, turn, shadows), room, dice(seed, piece));
    spent += drawing.length;
    furniture.push({ ...placement, drawing });
  }
  return furniture;
}

export function drawRoom(seed: number, use: Use) {
  const scene = sceneOf(seed, use);
  const { room, camera } = scene;
  const shadows: string[] = [];
  const furniture = furnish(scene, shadows);
  const lamps = repeat(room.wide * room.deep, (index): Point => [
    ((index % room.wide) + 0.5) * room.bay,
    0,
    (Math.floor(index / room.wide) + 0.5) * room.bay,
  ]);
  const part = (at: Point, drawing: string): [number, string] => [camera.distance(at), drawing];
  const contents = backToFront([
    ...furniture.map(({ at, drawing }) => part(at, drawing)),
    ...room.columns
      .filter((at) => inView(scene, at, 0.3, 3.6))
      .map((at) => part(at, drawColumn(penAt(scene, at, 0, shadows), room))),
    ...lamps
      .filter((at) => room.style !== 'tower' && inView(scene, at, 0.2) && camera.depth(at) < FARTHEST_LAMP)
      .map((at) => part(at, drawPendant(penAt(scene, at), room))),
  ]);
  const drawing = [
    fill(rect(0, 0, PICTURE_SIZE.width, PICTURE_SIZE.height), lit(room.walls[1].color, -0.2)),
    drawFloor(scene),
    drawWalls(scene),
    drawWindows(scene),
    drawCeiling(scene),
    ...furniture.map((placement) => footing(scene, placement)),
    drawSunlight(scene, shadows),
    contents,
    drawSunbeams(scene),
    fill(rect(-200, -150, PICTURE_SIZE.width + 400, PICTURE_SIZE.height + 300), 'url(#vignette)'),
  ];
  return picture(gradients(room.daylight.sun), mirroredIf(room.mirrored, ...drawing));
}
