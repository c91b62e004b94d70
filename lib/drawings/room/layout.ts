import { dice } from '#lib/domain/dice';
import { repeat } from '../svg';
import type { Point } from './camera';
import type { Room } from './room';

export type Piece =
  | 'workbench'
  | 'easels'
  | 'lounge'
  | 'meeting'
  | 'desks'
  | 'plinths'
  | 'dressmaking'
  | 'photography'
  | 'shelves'
  | 'art'
  | 'canvases'
  | 'sideboard'
  | 'door'
  | 'bicycle'
  | 'glass-room'
  | 'plant';
export type Placement = { piece: Piece; at: Point; turn: number; seed: number };

type Trade = { floor: Piece[]; wall: Piece[] };

const MAKERS: Trade[] = [
  { floor: ['easels', 'workbench', 'easels', 'lounge'], wall: ['canvases', 'art', 'shelves', 'canvases'] },
  { floor: ['workbench', 'plinths', 'workbench', 'meeting'], wall: ['shelves', 'sideboard', 'shelves', 'art'] },
  { floor: ['dressmaking', 'workbench', 'lounge', 'dressmaking'], wall: ['shelves', 'art', 'sideboard'] },
  { floor: ['photography', 'lounge', 'workbench', 'meeting'], wall: ['art', 'bicycle', 'canvases', 'sideboard'] },
  { floor: ['meeting', 'lounge', 'workbench', 'easels'], wall: ['shelves', 'art', 'bicycle', 'sideboard'] },
];
const OFFICE: Trade = { floor: ['desks', 'lounge', 'desks', 'meeting'], wall: ['shelves', 'art', 'sideboard'] };

const DOOR_BAY = 1;

/** What stands where: at most one group to a bay, one piece to each bay of blank wall, and plants by the piers. */
export function layoutOf(room: Room): Placement[] {
  const { bay, wide, deep, walls } = room;
  const roll = dice(room.spaceSeed, 'layout');
  const trade = room.use === 'office' ? OFFICE : roll.pick(MAKERS);
  const [floorStart, wallStart] = [roll.whole(0, 3), roll.whole(0, 3)];
  const cycle = (pieces: Piece[], index: number) => pieces[index % pieces.length] as Piece;
  const hasGlassRoom = room.use === 'office' && !room.small;

  const groups = repeat(wide * deep, (index) => {
    const [column, row] = [index % wide, Math.floor(index / wide)];
    const isLast = column === wide - 1;
    const at: Point = [
      (column + (isLast ? 0.4 : column ? 0.5 : 0.58)) * bay,
      0,
      (row + (row === deep - 1 ? 0.38 : row ? 0.5 : 0.62)) * bay,
    ];
    if (hasGlassRoom && index === wide * deep - 1)
      return [{ piece: 'glass-room' as const, at: [(wide - 0.5) * bay, 0, (deep - 0.5) * bay] as const, turn: 0 }];
    const isEmpty = room.small
      ? isLast && row < deep - 1
      : (column + row) % 2 === 1 && roll.chance(room.use === 'office' ? 0.3 : 0.6);
    const blocksDoor = isLast && row === DOOR_BAY;
    return isEmpty || blocksDoor
      ? []
      : [{ piece: cycle(trade.floor, floorStart + row + column * 2), at, turn: roll.pick([0, 0, 90]) }];
  });
  const alongWalls = walls.flatMap((wall, side) =>
    repeat(wall.bays, (index) => {
      const { turn } = wall;
      if (wall.glazed)
        return index > 0 && roll.chance(0.5)
          ? [{ piece: 'plant' as const, at: wall.at(index * bay, 0, 0.5), turn }]
          : [];
      if (hasGlassRoom && side < 3 && index === wall.bays - 1) return [];
      const piece = side === 2 && index === DOOR_BAY ? 'door' : cycle(trade.wall, wallStart + index + side);
      return [{ piece, at: wall.at((index + 0.5) * bay, 0), turn }];
    }),
  );
  const cornerPlant = { piece: 'plant' as const, at: [0.55, 0, room.depth - 0.55] as const, turn: 0 };
  return [...groups, ...alongWalls, [cornerPlant]]
    .flat()
    .map((placement, index) => ({ ...placement, seed: room.spaceSeed * 50 + index }));
}
