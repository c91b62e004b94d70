import { PICTURE_SIZE } from '#lib/domain/photos/picture-seed';
import { fill, rect, stroke, tag } from '../svg';
import { cut, FINE_DETAIL_RANGE, type Point } from './camera';
import { onFloor, type Scene } from './scene';
import { windowsOf, type Window } from './windows';

const sunnyWindows = ({ room }: Scene) => windowsOf(room).filter((window) => window.wall === room.walls[0]);

/** The floor, and the end wall that the sun slants toward. */
function surfaces(scene: Scene) {
  const { room, sun } = scene;
  const end = sun.z > 0 ? room.depth : 0;
  const floor = {
    land: (point: Point) => onFloor(scene, point),
    bounds: [
      (point: Point) => point[2],
      (point: Point) => room.depth - point[2],
      (point: Point) => room.width - point[0],
    ],
  };
  const wall = {
    land: ([x, y, z]: Point): Point => [x + (sun.x * (end - z)) / sun.z, y - (end - z) / sun.z, end],
    bounds: [(point: Point) => point[1], (point: Point) => room.width - point[0]],
  };
  return end && room.walls[1].glazed ? [floor] : [floor, wall];
}

/** Patches of sun, with the glazing bars and the furniture's `shadows` taken out of them. */
export function drawSunlight(scene: Scene, shadows: string[]) {
  const { room, camera } = scene;
  const patches = surfaces(scene).flatMap(({ land, bounds }) => {
    const landed = (points: Point[], closed: boolean) =>
      bounds.reduce((kept, bound) => cut(kept, bound, closed), points.map(land));
    return sunnyWindows(scene).map((window) => {
      const patch = camera.shape(landed(window.outline(0), true));
      const center = onFloor(scene, window.wall.at(window.middle, 1.8));
      const bars = (camera.depth(center) < FINE_DETAIL_RANGE * 1.2 ? window.bars(0) : []).map((ends) => {
        const [from, to] = landed(ends, false);
        return from && to ? camera.line(from, to) : '';
      });

      return (
        patch && fill(patch, '#fff') + stroke(bars.join(''), '#000', Math.min(5.5, camera.scale(center) * 0.03), 0.8)
      );
    });
  });
  return (
    tag('mask', { id: 'sun' }, ...patches, ...shadows.map((shadow) => fill(shadow, '#000'))) +
    tag('path', {
      d: rect(0, 0, PICTURE_SIZE.width, PICTURE_SIZE.height),
      fill: room.daylight.sun,
      opacity: 0.7,
      mask: 'url(#sun)',
    })
  );
}

/** Light hanging in the air between each window and its patch. */
export function drawSunbeams(scene: Scene) {
  const beam = ({ wall, middle, half, sill, head }: Window) =>
    [-half, half].map((offset) => {
      const [low, high] = [
        wall.at(middle + offset, sill),
        wall.at(middle + offset, head - scene.room.glazing.rise * half * 2),
      ];
      const sheet = [low, high, onFloor(scene, high), onFloor(scene, low)];
      const indoors = cut(
        cut(sheet, (point) => point[2]),
        (point) => scene.room.depth - point[2],
      );
      return fill(scene.camera.shape(indoors), 'url(#beam)');
    });
  return sunnyWindows(scene).flatMap(beam).join('');
}
