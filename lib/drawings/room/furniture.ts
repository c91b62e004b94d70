import type { Dice } from '#lib/domain/dice';
import { ACCENTS, CHALK, INK, lit, OAK, WALNUT } from '../palette';
import { fill, joined, repeat } from '../svg';
import type { Point } from './camera';
import { backToFront, type Pen, type Span } from './pen';
import { level } from './scene';

const legs = (u: number, v: number, height: number, splay = 0) =>
  level(0, -u, u, -v, v).map(([x, , z]): [Point, Point] => [
    [x * (1 + splay), 0, z * (1 + splay)],
    [x, height, z],
  ]);

export function table(pen: Pen, [u, v]: [number, number], height: number, top: string, frame = INK) {
  pen.shade(level(height, -u, u, -v, v));
  return (
    pen.rods(legs(u - 0.08, v - 0.07, height - 0.03), 0.045, frame) +
    pen.box([-u, u], [height - 0.055, height], [-v, v], top)
  );
}

export function chair(pen: Pen, color: string) {
  const posts = [-0.17, 0.17].map((u): [Point, Point] => [
    [u, 0.45, -0.19],
    [u, 0.75, -0.24],
  ]);
  const seat =
    pen.panel(level(0.42, -0.22, 0.22, -0.21, 0.22), lit(color, -0.3)) +
    pen.panel(level(0.46, -0.22, 0.22, -0.21, 0.22), lit(color, 0.12));
  const back = pen.panel(
    [
      [-0.22, 0.58, -0.21],
      [0.22, 0.58, -0.21],
      [0.22, 0.8, -0.25],
      [0.16, 0.86, -0.28],
      [-0.16, 0.86, -0.28],
      [-0.22, 0.8, -0.25],
    ],
    lit(color, pen.viewer.v > 0 ? 0 : -0.14),
  );
  return pen.rods([...legs(0.17, 0.17, 0.44, 0.25), ...posts], 0.024, INK) + seat + back;
}

export const stool = (pen: Pen) =>
  pen.rods(legs(0.1, 0.1, 0.62, 0.8), 0.024, INK) +
  pen.cutout([0, 0.62, 0], fill('M-17-3q17-6 34 0v4q-17 6-34 0z', OAK));

export function sofa(pen: Pen, color: string, cushion: string) {
  const arm = (us: Span) => pen.box(us, [0.14, 0.6], [-0.25, 0.45], color);
  const back = pen.box([-1.1, 1.1], [0.14, 0.82], [-0.45, -0.25], color);
  const seat = pen.box([-0.94, 0.94], [0.14, 0.43], [-0.25, 0.45], lit(color, 0.06));
  const pillows = [-0.88, 0.46].map((u) =>
    pen.panel(
      [
        [u, 0.43, -0.08],
        [u + 0.42, 0.43, -0.08],
        [u + 0.42, 0.78, -0.22],
        [u, 0.78, -0.22],
      ],
      u < 0 ? cushion : CHALK,
    ),
  );
  const [left, right] = [arm([-1.1, -0.94]), arm([0.94, 1.1])];
  const middle = seat + pillows.join('');
  const front =
    Math.abs(pen.viewer.u) < 0.94
      ? middle + left + right
      : pen.viewer.u > 0
        ? left + middle + right
        : right + middle + left;
  pen.shade(level(0.55, -1.1, 1.1, -0.45, 0.45));
  return pen.rods(legs(1, 0.36, 0.15), 0.05, WALNUT) + (pen.viewer.v > -0.25 ? back + front : front + back);
}

export const monitor = (pen: Pen) =>
  pen.rods(
    [
      [
        [0, 0, 0],
        [0, 0.14, 0],
      ],
    ],
    0.05,
    '#8d8882',
  ) +
  fill(pen.face([-0.28, 0.28], [0.11, 0.45], 0), '#35322f') +
  (pen.viewer.v > 0 ? fill(pen.face([-0.26, 0.26], [0.135, 0.43], 0), '#b5c8cc') : '');

/** An abstract canvas, `v` in front of the pen. */
export function painting(pen: Pen, half: number, [low, high]: Span, v: number, roll: Dice) {
  const at = (x: number, y: number): Point => [x * half, low + ((y + 1) / 2) * (high - low), v];
  const squash = (2 * half) / (high - low);
  const round = (x: number, y: number, radius: number, steps = 16) =>
    repeat(steps, (step) =>
      at(
        x + (radius * Math.cos(step * 0.393)) / Math.max(1, squash),
        y + radius * Math.min(1, squash) * Math.sin(step * 0.393),
      ),
    );
  const block = (x0: number, x1: number, y0: number, y1: number) => [at(x0, y0), at(x1, y0), at(x1, y1), at(x0, y1)];
  const colors = roll.shuffle([...ACCENTS, INK]);
  const shapes = roll.pick([
    [block(-0.8, 0.8, 0.05, 0.82), block(-0.8, 0.8, -0.82, -0.08)],
    [
      round(0.2, 0.3, 0.5),
      [at(-1, -1), at(-1, -0.3), at(-0.35, 0.15), at(0.7, -1)],
      [at(-0.2, -1), at(1, -0.15), at(1, -1)],
    ],
    [block(-0.75, 0.1, -0.8, 0.5), round(0.25, 0.2, 0.55), block(-0.2, 0.75, -0.8, -0.5)],
    [round(0, -0.55, 0.85, 9), round(0, -0.55, 0.5, 9), round(0.4, 0.55, 0.22)],
  ]);
  return (
    pen.panel(block(-1, 1, -1, 1), '#faf3e4') +
    shapes.map((shape, index) => pen.panel(shape, colors[index] ?? INK)).join('')
  );
}

export function easel(pen: Pen, roll: Dice) {
  const frame = pen.rods(
    [
      [
        [-0.38, 0, 0.1],
        [-0.06, 2, 0],
      ],
      [
        [0.38, 0, 0.1],
        [0.06, 2, 0],
      ],
      [
        [0, 0, -0.6],
        [0, 1.9, 0],
      ],
      [
        [-0.5, 0.73, 0.08],
        [0.5, 0.73, 0.08],
      ],
    ],
    0.045,
    lit(OAK, -0.2),
  );
  pen.shade([
    [-0.45, 0.75, 0],
    [0.45, 0.75, 0],
    [0.45, 1.8, 0],
    [-0.45, 1.8, 0],
  ]);
  return pen.viewer.v > 0
    ? frame + painting(pen, 0.45, [0.76, 1.8], 0.08, roll)
    : fill(pen.face([-0.45, 0.45], [0.76, 1.8], 0.08), '#dcc9a8') + frame;
}

export function shelves(pen: Pen, roll: Dice) {
  const wood = roll.pick([OAK, WALNUT]);
  const colors = [CHALK, ...roll.shuffle(ACCENTS).slice(0, 3)];
  const heights = repeat(5, (shelf) => 0.14 + shelf * 0.46);
  const books = colors.map((color, turn) => {
    const rows = heights.map((y, shelf) => {
      const start = -1 + ((turn + shelf) % 4) * 0.5 + roll.between(0, 0.12);
      return roll.chance(0.25)
        ? ''
        : joined(roll.whole(1, 3), (book) =>
            pen.face([start + book * 0.125, start + book * 0.125 + 0.11], [y, y + roll.between(0.2, 0.34)], 0.28),
          );
    });
    return fill(rows.join(''), color);
  });
  const boards = heights.map((y): [Point, Point] => [
    [-1.08, y, 0.34],
    [1.08, y, 0.34],
  ]);
  return (
    pen.box([-1.1, 1.1], [0, 2.4], [0, 0.34], wood) +
    fill(pen.face([-1.05, 1.05], [0.14, 2.35], 0.34), lit(wood, -0.5)) +
    books.join('') +
    pen.rods(
      [
        ...boards,
        [
          [0, 0, 0.34],
          [0, 2.38, 0.34],
        ],
      ],
      0.045,
      lit(wood, -0.1),
    )
  );
}

/** Seats down both long sides of something, each painted in front of it or behind it. */
export function seatedAround(
  pen: Pen,
  centerpiece: string,
  places: number[],
  reach: number,
  seat: (pen: Pen) => string,
) {
  const row = (side: number) =>
    backToFront(
      places
        .map((u) => pen.moved([u, 0, side * reach], side > 0 ? 180 : 0))
        .map((place) => [place.distance, seat(place)]),
    );
  const near = pen.viewer.v > 0 ? 1 : -1;
  return Math.abs(pen.viewer.v) < reach ? row(-near) + row(near) + centerpiece : row(-near) + centerpiece + row(near);
}
