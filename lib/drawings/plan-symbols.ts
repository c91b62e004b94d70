import { INK, LEAVES, mix, PAPER } from './palette';
import type { Piece } from './room/layout';
import { across, disc, down, joined, rect, stroke, tag } from './svg';

// Seen from above, in centimetres. Pieces that stand against a wall have it along y = 0.

const outlined = (d: string, color = PAPER) => tag('path', { d, fill: color, stroke: '#7b7067', 'stroke-width': 2 });
const WOOD = '#ead7b8';
const seats = (reach: number) =>
  outlined(
    [-55, 55]
      .map((x) => `M${x - 21} ${reach - 20}v26q21 22 42 0v-26zM${x - 21} ${20 - reach}v-26q21-22 42 0v26z`)
      .join(''),
  );
const table = outlined(rect(-105, -48, 210, 96), WOOD);

export const PLAN_SYMBOLS: Record<Piece, string> = {
  meeting: seats(66) + table,
  'glass-room': table,
  desks:
    seats(86) +
    outlined(rect(-115, -62, 230, 124), WOOD) +
    stroke(across(-115, 0, 230) + down(0, -62, 124), '#7b7067', 1.5) +
    stroke(
      joined(4, (screen) => across(screen % 2 ? 30 : -82, screen < 2 ? -14 : 14, 52)),
      INK,
      4,
    ),
  workbench: outlined(disc(-40, 76, 17) + disc(45, -76, 17)) + outlined(rect(-110, -48, 220, 96), WOOD),
  lounge:
    outlined(rect(-125, -115, 250, 230), '#f0e2d2') +
    outlined(rect(-110, -95, 220, 90) + rect(-94, -75, 94, 70) + rect(0, -75, 94, 70), '#dfb39c') +
    outlined(rect(-50, 36, 100, 52), WOOD),
  easels:
    outlined('M-80-10l86-30 3 9-86 30z' + disc(-20, 55, 17)) +
    stroke('M-37-25l-18-52', '#7b7067', 3) +
    outlined(rect(42, -10, 68, 50), WOOD),
  plinths: outlined(rect(-82, 8, 44, 44) + rect(-12, -72, 44, 44) + rect(48, 18, 44, 44)),
  dressmaking:
    stroke(across(-100, -40, 140) + joined(7, (hanger) => down(hanger * 20 - 90, -62, 44)), '#7b7067', 2.5) +
    outlined(disc(80, 50, 22)),
  photography: outlined(rect(-85, -60, 170, 120), '#f0e2d2') + outlined(rect(-98, -68, 196, 10) + disc(0, 10, 17)),
  shelves: outlined(rect(-110, 4, 110, 34) + rect(0, 4, 110, 34), WOOD),
  sideboard: outlined(rect(-95, 4, 190, 45), WOOD),
  plant: outlined(
    joined(6, (leaf) => disc(16 * Math.cos(leaf * 1.05), 16 * Math.sin(leaf * 1.05), 14)) + disc(0, 0, 11),
    mix(LEAVES[2], PAPER, 0.5),
  ),
  door:
    stroke(across(-85, -11, 170), '#fffdf8', 26) +
    stroke('M-85 85A85 85 0 0 0 0 0a85 85 0 0 0 85 85', '#7b7067', 1.5) +
    stroke('M-85 0v85M85 0v85', INK, 4),
  art: '',
  canvases: '',
  bicycle: '',
};
