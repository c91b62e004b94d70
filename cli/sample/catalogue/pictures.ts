import { dice } from '#lib/domain/dice';
import { pictureSeed, PLAN_VIEWS, ROOM_VIEWS } from '#lib/domain/photos/picture-seed';
import type { Unit } from './units';

const SMALL_ROOM_SQ_FT = 900;
const SPACES_WITH_A_PLAN = 0.85;

export function picturesOf({ building, number, seed, type, squareFeet }: Unit) {
  const roll = dice(seed, 'pictures');
  const { style, storeys } = building;
  const url = (kind: string, view: number, room = { space: number, small: squareFeet < SMALL_ROOM_SQ_FT }) =>
    `/photos/sample-${kind}-${pictureSeed({ building: building.number, storeys, style, ...room, view })}.svg`;
  const isOffice = type === 'office';
  const views = roll.shuffle([...Array(ROOM_VIEWS).keys()]).slice(0, roll.whole(3, 4));
  return {
    imageUrls: [
      ...views.map((view) => url(isOffice ? 'office' : 'interior', view)),
      url(style === 'prewar' || style === 'tower' ? 'tower' : 'facade', 0, { space: 0, small: false }),
    ],
    floorPlanUrl: roll.chance(SPACES_WITH_A_PLAN) ? url('plan', PLAN_VIEWS[isOffice ? 'office' : 'loft']) : null,
  };
}
