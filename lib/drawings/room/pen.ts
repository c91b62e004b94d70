import { lit } from '../palette';
import { fill, placed, stroke } from '../svg';
import type { Point } from './camera';
import { level, onFloor, type Scene } from './scene';

export type Span = readonly [from: number, to: number];
type Corner = [u: number, v: number];

export type Pen = {
  viewer: { u: number; v: number };
  distance: number;
  shape(points: Point[]): string;
  box(us: Span, heights: Span, vs: Span, color: string): string;
  panel(points: Point[], color: string, opacity?: number): string;
  /** Path data for an upright rectangle that faces front. */
  face(us: Span, heights: Span, v: number): string;
  rods(ends: [Point, Point][], thickness: number, color: string): string;
  /** A flat drawing, in centimetres, that always faces the camera. */
  cutout(at: Point, drawing: string): string;
  /** Keeps the sun off the floor behind a flat shape. */
  shade(points: Point[]): void;
  moved(to: Point, turn?: number): Pen;
};

/** Draws in a piece's own frame: u to its side, y up, v to its front. `shadows` collects what it puts in the sun's way. */
export function penAt(scene: Scene, origin: Point, turn = 0, shadows: string[] = []): Pen {
  const { camera } = scene;
  const [sin, cos] = [Math.sin((turn * Math.PI) / 180), Math.cos((turn * Math.PI) / 180)];
  const world = ([u, y, v]: Point): Point => [
    origin[0] + u * cos + v * sin,
    origin[1] + y,
    origin[2] - u * sin + v * cos,
  ];
  const [dx, dz] = [camera.x - origin[0], camera.z - origin[2]];
  const viewer = { u: dx * cos - dz * sin, v: dx * sin + dz * cos };
  const shape = (points: Point[]) => camera.shape(points.map(world));

  function side([u0, v0]: Corner, [u1, v1]: Corner, [y0, y1]: Span, color: string) {
    const length = Math.hypot(u1 - u0, v1 - v0);
    const [normalU, normalV] = [(v1 - v0) / length, (u0 - u1) / length];
    if ((viewer.u - u0) * normalU + (viewer.v - v0) * normalV <= 0) return '';
    const towardWindows = -(normalU * cos + normalV * sin);
    return fill(
      shape([
        [u0, y0, v0],
        [u1, y0, v1],
        [u1, y1, v1],
        [u0, y1, v0],
      ]),
      lit(color, towardWindows * 0.17 - 0.13),
    );
  }

  function box([u0, u1]: Span, heights: Span, [v0, v1]: Span, color: string) {
    const [bottom, top] = heights;
    const corners: Corner[] = [
      [u0, v0],
      [u1, v0],
      [u1, v1],
      [u0, v1],
    ];
    const sides = corners.map((corner, index) => side(corner, corners[(index + 1) % 4] as Corner, heights, color));
    const lid = origin[1] + top < camera.eye ? fill(shape(level(top, u0, u1, v0, v1)), lit(color, 0.14)) : '';
    const underside =
      origin[1] + bottom > camera.eye ? fill(shape(level(bottom, u0, u1, v0, v1)), lit(color, -0.1)) : '';
    return sides.join('') + lid + underside;
  }

  return {
    viewer,
    shape,
    box,
    panel: (points, color, opacity) => fill(shape(points), color, opacity),
    face: ([u0, u1], [y0, y1], v) =>
      shape([
        [u0, y0, v],
        [u1, y0, v],
        [u1, y1, v],
        [u0, y1, v],
      ]),
    rods: (ends, thickness, color) =>
      stroke(
        ends.map(([from, to]) => camera.line(world(from), world(to))).join(''),
        color,
        thickness * camera.scale(origin),
      ),
    cutout: (at, drawing) => placed(camera.dot(world(at)), camera.scale(world(at)) / 100, drawing),
    shade(points) {
      shadows.push(camera.shape(points.map((point) => onFloor(scene, world(point)))));
    },
    moved: (to, by = 0) => penAt(scene, world(to), turn + by, shadows),
    distance: camera.distance(origin),
  };
}

/** Paints parts from the farthest to the nearest. */
export const backToFront = (parts: [distance: number, drawing: string][]) =>
  parts
    .toSorted((a, b) => b[0] - a[0])
    .map(([, drawing]) => drawing)
    .join('');
