import { randomInt } from 'node:crypto';
import type { ArticleSummary } from '#lib/domain/articles/article';
import { DRAWING_SEEDS, MAX_THUMBNAIL_BYTES } from '#lib/domain/articles/limits';
import { parseInput } from '#lib/domain/parse-input';
import { PHOTO_WIDTHS, storedName } from '#lib/domain/photos/sizes';
import { uploadSchemaOf } from '#lib/domain/uploads/schemas';
import { photoBucket } from '#lib/gateways/supabase/photo-bucket';
import type { Admin } from '#lib/server/admin/current-admin';
import { storePhoto } from '#lib/server/photos/store-photo';
import { takeUpload } from '#lib/server/uploads/uploads';
import { chosenArticles } from './chosen-articles';
import { changeArticles } from './save-article';

export const storeThumbnail = async (upload: unknown) =>
  storePhoto(await takeUpload(parseInput(uploadSchemaOf(MAX_THUMBNAIL_BYTES), upload)));

/** What storage holds of an article's photo. `largest` is the best copy left to make the others from. */
export async function inspectThumbnail({ thumbnail }: ArticleSummary) {
  if (!thumbnail) return { health: 'drawn' } as const;
  const copies = await Promise.all(PHOTO_WIDTHS.map((width) => photoBucket.get(storedName(thumbnail.file, width))));
  const largest = copies.findLast(Boolean);
  if (!largest) return { health: 'lost' } as const;
  return { health: copies.every(Boolean) ? 'whole' : 'partial', largest } as const;
}
export type ThumbnailHealth = Awaited<ReturnType<typeof inspectThumbnail>>['health'];

async function reprocessed(article: ArticleSummary) {
  const { largest } = await inspectThumbnail(article);
  if (!largest) return { thumbnail: null, drawing_seed: randomInt(DRAWING_SEEDS) };
  return { thumbnail: await storePhoto(Buffer.from(await largest.arrayBuffer())) };
}

/** A photo has every size made again. An article with no photo, or whose photo is lost, gets a new drawing. */
export async function reprocessThumbnails(admin: Admin, chosen: unknown[]) {
  const changes = [];
  for (const article of await chosenArticles(admin, chosen)) {
    changes.push({ id: article.id, version: article.version, fields: await reprocessed(article) });
  }
  await changeArticles(admin, changes);
  const photos = changes.filter(({ fields }) => fields.thumbnail).length;
  return { photos, drawings: changes.length - photos };
}
