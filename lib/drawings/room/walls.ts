import { dice, type Dice } from '#lib/domain/dice';
import { CHALK, lit, SHADOW } from '../palette';
import { fill, joined, stroke } from '../svg';
import { FINE_DETAIL_RANGE, type Point } from './camera';
import type { Wall } from './room';
import type { Scene } from './scene';

const BRICK = { length: 0.3, course: 0.1 };

export const onWall = (wall: Wall, from: number, to: number, low: number, high: number, out = 0): Point[] => [
  wall.at(from, low, out),
  wall.at(to, low, out),
  wall.at(to, high, out),
  wall.at(from, high, out),
];

/** Courses, and a scatter of darker and paler bricks: the eye fills in the rest. */
function brickwork({ room, camera }: Scene, wall: Wall, roll: Dice) {
  const length = wall.bays * room.bay;
  const courses = Math.floor(room.height / BRICK.course);
  const brick = () => {
    const course = roll.whole(0, courses - 1);
    const along = (roll.whole(0, length / BRICK.length - 2) + (course % 2) / 2) * BRICK.length;
    const inOpening =
      wall.glazed &&
      course > 8 &&
      course < courses - 8 &&
      Math.abs(((along / room.bay) % 1) - 0.47) < room.glazing.width / 2;
    const isSkipped = camera.depth(wall.at(along, 0)) > FINE_DETAIL_RANGE && course % 3 > 0;
    return inOpening || isSkipped
      ? ''
      : camera.shape(onWall(wall, along, along + BRICK.length, course * BRICK.course, (course + 1) * BRICK.course));
  };
  const isPainted = wall.texture === 'painted-brick';
  const joints = joined(courses, (course) =>
    camera.line(wall.at(0, course * BRICK.course), wall.at(length, course * BRICK.course)),
  );
  return (
    fill(joined(wall.bays * (isPainted ? 9 : 16), brick), SHADOW, isPainted ? 0.055 : 0.16) +
    fill(joined(wall.bays * (isPainted ? 0 : 12), brick), '#f7c79a', 0.2) +
    stroke(joints, isPainted ? SHADOW : CHALK, 0.9, isPainted ? 0.09 : 0.17)
  );
}

function formwork({ room, camera }: Scene, wall: Wall) {
  const length = wall.bays * room.bay;
  const lifts = joined(4, (lift) => camera.line(wall.at(0, 0.85 * (lift + 1)), wall.at(length, 0.85 * (lift + 1))));
  const seams = joined(wall.bays * 2, (seam) =>
    camera.line(wall.at((seam * room.bay) / 2, 0), wall.at((seam * room.bay) / 2, room.height)),
  );
  return stroke(lifts + seams, SHADOW, 1, 0.12);
}

function drawWall(scene: Scene, wall: Wall) {
  const { room, camera } = scene;
  const length = wall.bays * room.bay;
  const whole = camera.shape(onWall(wall, 0, length, 0, room.height));
  if (!whole) return '';
  const bricks = () => brickwork(scene, wall, dice(room.spaceSeed + wall.turn, 'bricks'));
  const texture = { brick: bricks, 'painted-brick': bricks, formwork: () => formwork(scene, wall), plaster: () => '' }[
    wall.texture
  ]();
  const skirting = camera.shape(onWall(wall, 0, length, 0, 0.12));
  return fill(whole, lit(wall.color, wall.light)) + texture + fill(whole, 'url(#wall)') + fill(skirting, SHADOW, 0.3);
}

export const drawWalls = (scene: Scene) => scene.room.walls.map((wall) => drawWall(scene, wall)).join('');
