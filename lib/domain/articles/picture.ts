import { dice } from '#lib/domain/dice';
import { pictureSeed, ROOM_VIEWS, PICTURE_SIZE } from '#lib/domain/photos/picture-seed';
import type { Photo } from '#lib/domain/photos/shapes';
import type { Article } from './article';

const LOFT_STYLES = ['warehouse', 'cast-iron', 'factory'] as const;
const SUBJECTS = ['interior', 'interior', 'interior', 'office', 'facade', 'facade'] as const;

/** The uploaded thumbnail, or else a room or a street front drawn from the article's seed. */
export function pictureOf({ thumbnail, drawingSeed }: Pick<Article, 'thumbnail' | 'drawingSeed'>): Photo {
  if (thumbnail) return thumbnail;
  const roll = dice(drawingSeed, 'article');
  const subject = roll.pick(SUBJECTS);
  const seed = pictureSeed({
    building: roll.whole(1, 99),
    storeys: roll.whole(4, 8),
    style: subject === 'office' ? roll.pick(['prewar', 'tower'] as const) : roll.pick(LOFT_STYLES),
    small: false,
    space: roll.whole(0, 9),
    view: subject === 'facade' ? 0 : roll.whole(0, ROOM_VIEWS - 1),
  });
  return { file: `sample-${subject}-${seed}.svg`, ...PICTURE_SIZE };
}
