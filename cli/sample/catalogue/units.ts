import { dice, type Dice } from '#lib/domain/dice';
import type { SpaceType } from '#lib/domain/listings/space';
import type { BuildingStyle } from '#lib/domain/photos/picture-seed';
import type { Building } from './buildings';
import { chooseRent, chooseSize } from './rents';

/** The part of a space that does not change with the market. */
export type Unit = {
  building: Building;
  /** Its place among the building's spaces. */
  number: number;
  seed: number;
  name: string;
  floor: number;
  type: SpaceType;
  squareFeet: number;
  rent: number;
};

const TYPES: Record<BuildingStyle, SpaceType[]> = {
  warehouse: ['loft', 'loft', 'loft', 'creative-space', 'creative-space', 'office'],
  factory: ['loft', 'loft', 'loft', 'creative-space', 'creative-space', 'office'],
  'cast-iron': ['loft', 'loft', 'office'],
  prewar: ['office', 'office', 'office', 'office', 'loft'],
  tower: ['office'],
};
const SPACES_PER_BUILDING = [4, 3, 5, 2, 4, 3, 6, 3];

function chooseFloor({ style, storeys }: Building, roll: Dice) {
  return roll.whole(style === 'warehouse' || style === 'factory' ? 1 : 2, storeys);
}

export function unitsOf(building: Building): Unit[] {
  const lettered = building.style !== 'tower' && dice(building.number, 'lettering').chance(0.4);
  const length = SPACES_PER_BUILDING[building.number % SPACES_PER_BUILDING.length] as number;
  return Array.from({ length }, (_, number) => {
    const seed = building.number * 10 + number;
    const roll = dice(seed, 'unit');
    const type = roll.pick(TYPES[building.style]);
    const floor = chooseFloor(building, roll);
    const squareFeet = chooseSize(building, type, roll);
    const door = lettered ? 'ABCDEF'.charAt(number) : String(number * 2 + roll.whole(1, 2)).padStart(2, '0');
    const rent = chooseRent(building, squareFeet, roll);
    return { building, number, seed, name: `${floor}${door}`, floor, type, squareFeet, rent };
  });
}
