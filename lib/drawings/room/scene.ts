import { dice } from '#lib/domain/dice';
import { readSeed, ROOM_VIEWS } from '#lib/domain/photos/picture-seed';
import { cameraAt, type Camera, type Point, type Viewpoint } from './camera';
import { roomOf, type Room, type Use } from './room';

/** `sun` is how far light moves in x and z for each metre that it falls. */
export type Scene = { seed: number; room: Room; camera: Camera; sun: { x: number; z: number } };

type Stance = Pick<Viewpoint, 'x' | 'z' | 'yaw'>;

function stances({ width, depth, bay, wide, small }: Room, aside: number): Stance[] {
  const back = small ? 0.3 : depth - 3.6 * bay;
  return [
    { x: small ? width / 2 : (wide - 1.5) * bay + (wide === 2 ? 0.5 : 0), z: back, yaw: 0 },
    { x: Math.min(width - 0.7, 1.7 * bay), z: back + 0.5, yaw: -30 },
    { x: Math.min(width - 0.2, 2.3 * bay), z: depth - 1.5 * bay, yaw: -90 + aside },
    { x: Math.min(width - 0.4, 1.95 * bay), z: depth - 2.55 * bay, yaw: -47 },
    { x: 0.68 * bay, z: back + 0.3, yaw: -9 },
    { x: Math.min(width - 0.6, 1.62 * bay), z: Math.min(depth - 0.4, 3.45 * bay), yaw: -146 },
  ];
}

export function sceneOf(seed: number, use: Use): Scene {
  const room = roomOf(seed, use);
  const roll = dice(seed, 'camera');
  const stance = stances(room, roll.pick([0, 17, -17]))[readSeed(seed).view % ROOM_VIEWS] as Stance;
  const lens = {
    eye: roll.between(1.5, 1.75),
    focal: roll.between(700, 800) * (room.small ? 0.9 : 1),
    horizon: roll.between(395, 425) - (room.height < 3.7 ? 45 : 0),
  };
  const { reach } = room.daylight;
  const slant = dice(room.spaceSeed, 'sun').pick([-0.55, -0.35, 0.35, 0.6]);
  return { seed, room, camera: cameraAt({ ...stance, ...lens }), sun: { x: reach, z: reach * slant } };
}

/** Where the sunbeam through a point meets the floor. */
export const onFloor = ({ sun }: Scene, [x, y, z]: Point): Point => [x + sun.x * y, 0, z + sun.z * y];

/** A level rectangle. */
export const level = (y: number, x0: number, x1: number, z0: number, z1: number): Point[] => [
  [x0, y, z0],
  [x1, y, z0],
  [x1, y, z1],
  [x0, y, z1],
];
