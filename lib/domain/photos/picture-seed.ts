export const PICTURE_SIZE = { width: 1200, height: 800 } as const;

export const BUILDING_STYLES = ['warehouse', 'cast-iron', 'factory', 'prewar', 'tower'] as const;
export type BuildingStyle = (typeof BUILDING_STYLES)[number];

/** A seed's seven digits: building (2), storeys (2), style (plus 5 for a small room), space, view of the space. */
type Subject = { building: number; storeys: number; style: BuildingStyle; small: boolean; space: number; view: number };

const STYLES = BUILDING_STYLES.length;

export function pictureSeed({ building, storeys, style, small, space, view }: Subject) {
  const styleDigit = BUILDING_STYLES.indexOf(style) + (small ? STYLES : 0);
  return building * 100_000 + storeys * 1000 + styleDigit * 100 + space * 10 + view;
}

/** Any number is a seed. The pictures of a building share `buildingSeed`, and those of a space `spaceSeed`. */
export function readSeed(seed: number) {
  const styleDigit = Math.floor(seed / 100) % 10;
  return {
    buildingSeed: Math.floor(seed / 1000),
    spaceSeed: Math.floor(seed / 10),
    storeys: Math.floor(seed / 1000) % 100,
    style: BUILDING_STYLES[styleDigit % STYLES] as BuildingStyle,
    small: styleDigit >= STYLES,
    view: seed % 10,
  };
}

/** A floor plan has one viewpoint, so its last digit says how the room is furnished. */
export const PLAN_VIEWS = { loft: 0, office: 1 } as const;
/** How many different viewpoints a room has. */
export const ROOM_VIEWS = 6;
