'use client';

import { useState } from 'react';
import { Kept } from '#components/forms/kept';
import { PictureList } from '#components/photos/picture-list';
import { notAdded, PICTURE_TYPES, storePicture } from '#lib/browser/store-picture';
import { iconUrl, logoUrl } from '#lib/domain/brand/look';
import { photoUrl } from '#lib/domain/photos/sizes';
import type { Picture } from '#lib/domain/site/look-schema';

const URLS = {
  logo: (logo: Picture) => logoUrl({ logo })!,
  icon: (icon: Picture) => iconUrl({ icon }, 192),
  picture: (picture: Picture) => photoUrl(picture, 480),
};
export type PictureKind = keyof typeof URLS;

type Props = { kind: PictureKind; label: string; hint: string; value?: Picture; onChange(picture?: Picture): void };

/** One picture, which is stored as it is chosen. */
export function BrandPicture({ kind, label, hint, value, onChange }: Props) {
  const [isUploading, setIsUploading] = useState(false);
  const [problems, setProblems] = useState<string[]>([]);
  const sent = value ? JSON.stringify(value) : '';

  async function add([file]: File[]) {
    if (!file || isUploading) return;
    setProblems([]);
    setIsUploading(true);
    await storePicture<Picture>(file, `/api/admin/brand-pictures/${kind}`).then(onChange, (error) =>
      setProblems([notAdded(file, error)]),
    );
    setIsUploading(false);
  }

  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-semibold">{label}</legend>
      <input type="hidden" name={kind} value={sent} />
      <Kept
        name={`kept-${kind}`}
        label={label}
        value={sent}
        onRestore={(kept) => onChange(kept ? JSON.parse(kept) : undefined)}
      />
      <PictureList
        noun={kind === 'icon' ? 'square icon' : kind}
        limit={1}
        pictures={value ? [{ url: URLS[kind](value) }] : []}
        cover={undefined}
        preview={({ url }, title) => <img src={url} alt={title} className="h-24 w-full bg-mat object-contain p-2" />}
        chooser={{
          accept: PICTURE_TYPES,
          hint,
          wait: isUploading ? `Uploading the ${kind}. Save when that is done.` : undefined,
        }}
        problems={problems}
        onFiles={add}
        onChange={() => onChange(undefined)}
      />
    </fieldset>
  );
}
