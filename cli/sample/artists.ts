import type { Discipline } from '#lib/domain/artists/artist';
import { slugOf } from '#lib/domain/slug-of';
import { PICTURE_SIZE } from '#lib/domain/photos/picture-seed';
import type { NeighborhoodSlug } from '#lib/domain/places/neighborhoods';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

type Studio = {
  name: string;
  discipline: Discipline;
  neighborhood: NeighborhoodSlug;
  bio: string;
  /** The kind of drawing, and each picture's caption by its seed. */
  drawing: string;
  works: Record<number, string>;
};

// All fictional, and named so that none could be taken for a person.
const STUDIOS: Studio[] = [
  {
    name: 'Sixteen Panes Studio',
    discipline: 'painting',
    neighborhood: 'bushwick',
    bio: 'A painting studio on the top floor of a former knitting mill. Each canvas starts as a record of where the sun fell through a steel window on one afternoon, traced onto the floor in chalk. The shapes are then squared up, shuffled and painted in flat oil color, a pane at a time. The series has one rule: no color is mixed twice.',
    drawing: 'painting',
    works: { 1: 'Four O’Clock, oil on canvas', 2: 'West Window, oil on canvas', 3: 'Short Day, oil on linen' },
  },
  {
    name: 'Slack Tide Clayworks',
    discipline: 'ceramics',
    neighborhood: 'gowanus',
    bio: 'A two-wheel pottery near the canal that makes bottles, jars and vases in small batches. Every piece is thrown in the same buff stoneware and dipped once, so the glaze stops at a line like a tide mark on a bulkhead. The studio fires an electric kiln overnight on Thursdays, and reclaims all of its trimmings for the next week’s clay.',
    drawing: 'pottery',
    works: {
      1: 'High Water, glazed stoneware',
      2: 'Shelf Group, glazed stoneware',
      3: 'Thursday’s Firing, glazed stoneware',
    },
  },
  {
    name: 'Night Shift Loom Room',
    discipline: 'textiles',
    neighborhood: 'sunset-park',
    bio: 'A weaving workshop built around a floor loom that came up in the freight elevator in eleven pieces. Its wall hangings are made from the ends of cones left over by garment makers in the same building, so each band is as deep as the yarn lasted. The patterns come from the waterfront outside: sawtooth roofs, brick bonds and chain-link fence.',
    drawing: 'weaving',
    works: { 1: 'Sawtooth, wool and cotton', 2: 'Mill Ends, wool', 3: 'Second Avenue Fence, wool and linen' },
  },
  {
    name: 'Cedar Tank Print Room',
    discipline: 'printmaking',
    neighborhood: 'long-island-city',
    bio: 'A relief printing shop with one press and one subject, the wooden water tanks on the roofs along the 7 train. The views are sketched from the elevated platforms, cut into plywood and printed by hand in three or four colors. Editions are small because the same block is cut away further for each color, and cannot be printed again.',
    drawing: 'print',
    works: { 1: 'From the Platform, woodcut', 2: 'Evening Local, woodcut', 3: 'Full Tank, woodcut' },
  },
  {
    name: 'Offcut Balance Works',
    discipline: 'sculpture',
    neighborhood: 'red-hook',
    bio: 'A metal shop that turns other shops’ scraps into hanging sculpture. Sheet aluminum from sign makers and duct fitters is trimmed as little as possible, painted, and balanced on steel wire from the bottom piece upward. Each mobile is tested with the loading door open, and is finished when it can turn in the harbor wind without touching itself.',
    drawing: 'mobile',
    works: {
      1: 'Onshore Wind, aluminum and wire',
      2: 'Six Remnants, aluminum and wire',
      3: 'Slow Turn, aluminum and wire',
    },
  },
  {
    name: 'Cornice and Lintel Drawing Office',
    discipline: 'illustration',
    neighborhood: 'bushwick',
    bio: 'An illustration studio that draws portraits of working buildings, straight on and with every window counted. A drawing begins with a morning on the opposite sidewalk and is finished at the desk in flat color. The studio prefers warehouses and factories to landmarks, and leaves in the fire escapes that an architect’s drawing would leave out.',
    drawing: 'facade',
    works: {
      1105000: 'Warehouse, digital drawing',
      2206100: 'Cast Iron, digital drawing',
      3306200: 'Factory, digital drawing',
    },
  },
];

/** Adds those that are missing, and leaves an admin's edits alone. */
export async function loadSampleArtists(now: Date) {
  const rows = STUDIOS.map(({ neighborhood, drawing, works, ...studio }, index) => ({
    ...studio,
    slug: `sample-${slugOf(studio.name)}`,
    neighborhood_slug: neighborhood,
    portfolio: Object.entries(works).map(([seed, caption]) => ({
      file: `sample-${drawing}-${seed}.svg`,
      caption,
      ...PICTURE_SIZE,
    })),
    status: 'published' as const,
    // The directory shows the newest first.
    published_at: new Date(now.getTime() - index * 1000).toISOString(),
    is_sample: true,
  }));
  await resultOf(serviceClient().from('artists').upsert(rows, { onConflict: 'slug', ignoreDuplicates: true }));
}
