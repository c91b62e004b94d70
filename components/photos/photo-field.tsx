'use client';

import { useState } from 'react';
import { Kept } from '#components/forms/kept';
import { MEGABYTES, notAdded, PICTURE_TYPES, storePicture } from '#lib/browser/store-picture';
import { plural } from '#lib/domain/format';
import type { Photo } from '#lib/domain/photos/shapes';
import { thumbnailOf } from '#lib/domain/spaces/held-pictures';
import { LANDLORD_PHOTOS_PATH } from '#lib/domain/spaces/pages';
import { PictureList } from './picture-list';

/** With no photo, it is private until approved, or a sheet's link that is still being fetched or has failed. */
type ListedPhoto = { url: string; photo: Photo | null; failure?: string | null };
type Props = {
  name: string;
  label: string;
  noun: string;
  initial: ListedPhoto[];
  limit: number;
  isLandlords?: boolean;
};

function preview({ photo, failure, url }: ListedPhoto, title: string) {
  const src = thumbnailOf({ photo, url }, LANDLORD_PHOTOS_PATH);
  if (src) return <img src={src} alt={title} draggable={false} className="aspect-3/2 w-full bg-mat object-cover" />;
  return (
    <p className="aspect-3/2 overflow-hidden p-2 text-xs wrap-anywhere text-muted">
      <strong className="block text-ink">{failure ? 'Could not be fetched' : 'Being fetched'}</strong> {failure ?? url}
    </p>
  );
}

/** An admin's or a landlord's photos, which are stored as they are chosen. The form sends their addresses, one on each line. */
export function PhotoField({ name, label, noun, initial, limit, isLandlords }: Props) {
  const [photos, setPhotos] = useState(initial);
  const [uploading, setUploading] = useState(0);
  const [problems, setProblems] = useState<string[]>([]);

  async function add(files: File[]) {
    // Where there is room for one, a new one takes its place.
    const room = limit === 1 ? 1 : Math.max(limit - photos.length - uploading, 0);
    const taken = files.slice(0, room);
    setProblems(files.slice(room).map((file) => `${file.name} was not added. There is room for ${limit} in all.`));
    setUploading((waiting) => waiting + taken.length);
    for (const file of taken) {
      try {
        const added = await storePicture<ListedPhoto>(file, isLandlords ? LANDLORD_PHOTOS_PATH : '/api/admin/photos');
        setPhotos((list) => (list.some(({ url }) => url === added.url) ? list : [...list, added].slice(-limit)));
      } catch (error) {
        setProblems((others) => [...others, notAdded(file, error)]);
      }
      setUploading((waiting) => waiting - 1);
    }
  }

  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-semibold">{label}</legend>
      <input type="hidden" name={name} value={photos.map(({ url }) => url).join('\n')} />
      <Kept {...{ name, label }} value={photos} onRestore={setPhotos} />
      <PictureList
        {...{ noun, limit, preview, problems }}
        pictures={photos}
        cover={photos.find((picture) => thumbnailOf(picture, LANDLORD_PHOTOS_PATH))}
        chooser={{
          accept: PICTURE_TYPES,
          hint: `Up to ${MEGABYTES} MB`,
          wait: uploading > 0 ? `Uploading ${plural(uploading, noun)}. Save when that is done.` : undefined,
        }}
        onFiles={add}
        onChange={setPhotos}
      />
    </fieldset>
  );
}
