import type { Dice } from '#lib/domain/dice';
import { CHALK, INK, lit, OAK, SHADOW, WALNUT } from '../palette';
import { fill, placed, repeat } from '../svg';
import type { Point } from './camera';
import { chair, easel, monitor, painting, seatedAround, shelves, sofa, stool, table } from './furniture';
import type { Piece } from './layout';
import { backToFront, type Pen } from './pen';
import { bicycle, bowl, brushes, deskLamp, dressForm, floorLamp, plant, softbox, sprig, vase } from './props';
import type { Room } from './room';
import { level } from './scene';

type Draw = (pen: Pen, room: Room, roll: Dice) => string;
type Part = [u: number, v: number, draw: (pen: Pen) => string, turn?: number];

const arrange = (pen: Pen, ...parts: Part[]) =>
  backToFront(
    parts.map(([u, v, draw, turn]) => {
      const place = pen.moved([u, 0, v], turn);
      return [place.distance, draw(place)];
    }),
  );

const standing = (drawing: string) => (pen: Pen) =>
  pen.cutout([0, 0, 0], fill('M-34 0a34 7 0 1 0 0-.1z', SHADOW, 0.14) + drawing);

/** The turn that shows a piece's front to the camera, a little askew. */
const facingViewer = ({ viewer }: Pen, askew: number) => (Math.atan2(viewer.u, viewer.v) * 180) / Math.PI + askew;

const clutter = (pen: Pen, y: number, places: number[], room: Room, roll: Dice) => {
  const things = roll.shuffle([vase, bowl, brushes, sprig, deskLamp]);
  return places
    .map((u, index) =>
      pen.cutout(
        [u, y, roll.between(-0.08, 0.08)],
        (things[index] ?? vase)(roll.pick([CHALK, ...room.accents.slice(0, 2)])),
      ),
    )
    .join('');
};

const meeting: Draw = (pen, room, roll) =>
  seatedAround(
    pen,
    table(pen, [1.05, 0.48], 0.75, roll.pick([OAK, WALNUT])) + clutter(pen, 0.75, [0], room, roll),
    [-0.5, 0.5],
    0.62,
    (seat) => chair(seat, room.accents[1]),
  );

const workbench: Draw = (pen, room, roll) => {
  const top =
    table(pen, [1.1, 0.48], 0.9, OAK, roll.pick([INK, WALNUT])) +
    pen.panel(level(0.9, -0.35, 0.3, -0.3, 0.2), '#fffaf0') +
    clutter(pen, 0.9, [-0.85, -0.55, 0.75], room, roll);
  return seatedAround(pen, top, [roll.between(-0.6, 0.6)], 0.75, stool);
};

const desks: Draw = (pen, room, roll) => {
  const screens = [-0.55, 0.55].flatMap((u): Part[] => [
    [u, 0.1, (place) => monitor(place.moved([0, 0.74, 0]))],
    [u, -0.1, (place) => monitor(place.moved([0, 0.74, 0])), 180],
  ]);
  const top =
    table(pen, [1.15, 0.62], 0.74, room.floor.planks ? CHALK : OAK) +
    arrange(pen, ...screens, [0, 0, (place) => clutter(place, 0.74, [0], room, roll)]);
  return seatedAround(pen, top, [-0.55, 0.55], 0.85, (seat) => chair(seat, room.accents[2]));
};

const glassRoom: Draw = (pen, room, roll) => {
  const [half, height] = [room.bay / 2, room.height - 0.35];
  const partition = (turn: number) => {
    const side = pen.moved([0, 0, 0], turn);
    const posts = repeat(5, (post): [Point, Point] => [
      [half * (post / 2 - 1), 0, half],
      [half * (post / 2 - 1), height, half],
    ]);
    const rails = [0.02, 2.2, height].map((y): [Point, Point] => [
      [-half, y, half],
      [half, y, half],
    ]);
    return (
      fill(side.face([-half, half], [0, height], half), '#d5e6e2', 0.3) +
      side.rods([...posts, ...rails], 0.05, room.frames)
    );
  };
  return table(pen, [1.05, 0.48], 0.75, roll.pick([OAK, WALNUT])) + partition(180) + partition(270);
};

export const PIECES: Record<Piece, Draw> = {
  meeting,
  workbench,
  desks,
  'glass-room': glassRoom,
  plant: (pen, _, roll) => standing(plant(roll))(pen),
  lounge: (pen, room, roll) => {
    const facing = pen.moved([0, 0, 0], Math.round(facingViewer(pen, 0) / 90) * 90);
    return arrange(
      facing,
      [0, -0.5, (place) => sofa(place, room.accents[0], room.accents[1])],
      [0, 0.65, (place) => table(place, [0.5, 0.26], 0.38, WALNUT) + clutter(place, 0.38, [0.15], room, roll)],
      [1.35, -0.6, standing(floorLamp())],
    );
  },
  easels: (pen, room, roll) =>
    arrange(
      pen.moved([0, 0, 0], facingViewer(pen, roll.pick([-28, 28]))),
      [-0.3, 0, (place) => easel(place, roll)],
      [-0.6, 0.8, stool],
      [0.75, 0.2, (place) => table(place, [0.34, 0.25], 0.76, OAK) + clutter(place, 0.76, [-0.14, 0.14], room, roll)],
    ),
  plinths: (pen, room, roll) => {
    const plinth = (height: number) => (place: Pen) =>
      place.box([-0.22, 0.22], [0, height], [-0.22, 0.22], CHALK) +
      place.cutout([0, height, 0], placed([0, 0], 1.7, roll.pick([vase, vase, bowl])(roll.pick(room.accents))));
    return arrange(pen, [-0.6, 0.3, plinth(1)], [0.1, -0.5, plinth(0.75)], [0.7, 0.4, plinth(0.5)]);
  },
  dressmaking: (pen, room) => {
    const rail = (place: Pen) =>
      place.rods(
        [
          [
            [-0.7, 0, 0],
            [-0.7, 1.65, 0],
          ],
          [
            [-0.72, 1.65, 0],
            [0.72, 1.65, 0],
          ],
          [
            [0.7, 0, 0],
            [0.7, 1.65, 0],
          ],
        ],
        0.03,
        INK,
      ) +
      arrange(
        place,
        ...repeat(6, (index): Part => [
          index * 0.2 - 0.5,
          0,
          (hanger) =>
            hanger.cutout(
              [0, 1.62, 0],
              fill(
                `M0 0l17 10 4 ${75 + (index % 3) * 16}h-42l4-${75 + (index % 3) * 16}z`,
                index % 2 ? CHALK : (room.accents[index / 2] ?? INK),
              ),
            ),
        ]),
      );
    return arrange(pen, [-0.3, -0.4, rail], [0.8, 0.5, standing(dressForm(room.accents[0]))]);
  },
  photography: (pen, room) => {
    const backdrop = (place: Pen) =>
      place.rods(
        [
          [
            [-0.95, 0, 0],
            [-0.95, 2.4, 0],
          ],
          [
            [0.95, 0, 0],
            [0.95, 2.4, 0],
          ],
        ],
        0.03,
        INK,
      ) +
      fill(place.face([-0.85, 0.85], [0, 2.3], 0), room.accents[0]) +
      place.panel(level(0, -0.85, 0.85, 0, 1.2), lit(room.accents[0], 0.14)) +
      place.rods(
        [
          [
            [-1, 2.3, 0],
            [1, 2.3, 0],
          ],
        ],
        0.08,
        lit(room.accents[0], -0.25),
      );
    return arrange(
      pen.moved([0, 0, 0], facingViewer(pen, 25)),
      [0, -0.6, backdrop],
      [0, 0.1, stool],
      [-1.15, 0.6, standing(softbox())],
    );
  },
  shelves: (pen, _, roll) => shelves(pen, roll),
  art: (pen, _, roll) => {
    const hung = (half: number, high: number) => (place: Pen) =>
      place.box([-half - 0.03, half + 0.03], [1.07, high + 0.03], [0, 0.04], INK) +
      painting(place, half, [1.1, high], 0.04, roll);
    return roll.chance(0.5)
      ? hung(0.9, 2.5)(pen)
      : arrange(pen, [-0.56, 0, hung(0.44, 2.3)], [0.56, 0, hung(0.44, 2.3)]);
  },
  canvases: (pen, _, roll) =>
    pen.box([-1.05, 0.45], [0, 2], [0, 0.12], '#dcc9a8') +
    painting(pen.moved([-0.3, 0, 0]), 0.75, [0, 2], 0.12, roll) +
    pen.box([0.15, 1.05], [0, 1.15], [0.2, 0.26], '#dcc9a8') +
    painting(pen.moved([0.6, 0, 0]), 0.45, [0, 1.15], 0.26, roll),
  sideboard: (pen, room, roll) => {
    const drawers = [0.3, 0.48, 0.66].map((y): [Point, Point] => [
      [-0.92, y, 0.46],
      [0.92, y, 0.46],
    ]);
    return (
      painting(pen, 0.55, [1.4, 2.3], 0.02, roll) +
      pen.box([-0.95, 0.95], [0, 0.85], [0, 0.45], roll.pick([OAK, WALNUT, '#56685f'])) +
      pen.rods(
        [
          ...drawers,
          [
            [0, 0.1, 0.46],
            [0, 0.82, 0.46],
          ],
        ],
        0.012,
        INK,
      ) +
      clutter(pen.moved([0, 0, 0.22]), 0.85, [-0.7, 0.45, 0.72], room, roll)
    );
  },
  bicycle: (pen, room) => standing(bicycle(room.accents[0]))(pen.moved([0, 0, 0.6])),
  door: (pen, room) =>
    pen.box([-0.85, 0.85], [0, 2.5], [0, 0.06], lit(room.frames, 0.12)) +
    fill(pen.face([-0.7, -0.12], [1.1, 2.3], 0.06) + pen.face([0.12, 0.7], [1.1, 2.3], 0.06), '#d9dccb'),
};
