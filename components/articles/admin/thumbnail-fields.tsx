'use client';

import { useState } from 'react';
import { Kept } from '#components/forms/kept';
import { TextField } from '#components/ui/field';
import { Icon } from '#components/ui/icon';
import { postJson } from '#lib/browser/post-json';
import { uploadFile } from '#lib/browser/upload-file';
import type { Article } from '#lib/domain/articles/article';
import { DRAWING_SEEDS, MAX_ALT_LENGTH, MAX_THUMBNAIL_BYTES } from '#lib/domain/articles/limits';
import { pictureOf } from '#lib/domain/articles/picture';
import type { Photo } from '#lib/domain/photos/shapes';
import { photoUrl } from '#lib/domain/photos/sizes';
import { isRefusal, Refusal } from '#lib/domain/refusal';

const MEGABYTES = MAX_THUMBNAIL_BYTES / 2 ** 20;

async function sendPhoto(file: File) {
  if (file.size > MAX_THUMBNAIL_BYTES) throw new Refusal(`The file is over ${MEGABYTES} MB.`);
  return postJson<Photo>('/api/admin/article-thumbnails', await uploadFile(file));
}

type Props = { article: Pick<Article, 'thumbnail' | 'thumbnailAlt' | 'drawingSeed'> };

/** A photo is stored as soon as it is chosen, so that it can be seen. The article gets it when the form is saved. */
export function ThumbnailFields({ article }: Props) {
  const [thumbnail, setThumbnail] = useState(article.thumbnail);
  // Apart from the article's own seed, which for a new one differs at each visit.
  const [redrawnSeed, setRedrawnSeed] = useState<number | null>(null);
  const [note, setNote] = useState<{ text: string; isProblem?: boolean } | null>(null);
  const drawingSeed = redrawnSeed ?? article.drawingSeed;
  const isChanged = thumbnail?.file !== article.thumbnail?.file || drawingSeed !== article.drawingSeed;

  async function upload(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    setNote({ text: 'Uploading...' });
    input.setCustomValidity('Wait for the photo to finish uploading.');
    try {
      setThumbnail(await sendPhoto(file));
      setNote(null);
    } catch (error) {
      setNote({ text: isRefusal(error) ? error.message : 'The photo could not be sent. Try again.', isProblem: true });
    }
    input.setCustomValidity('');
    input.value = '';
  }

  const redraw = () => setRedrawnSeed(Math.floor(Math.random() * DRAWING_SEEDS));
  const hidden = { thumbnail: thumbnail?.file, width: thumbnail?.width, height: thumbnail?.height, drawingSeed };
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="mb-1 text-sm font-semibold">Thumbnail</legend>
      {Object.entries(hidden).map(([name, value = '']) => (
        <input key={name} type="hidden" {...{ name, value }} />
      ))}
      <Kept name="photo" label="Thumbnail" value={thumbnail} onRestore={setThumbnail} />
      <Kept name="drawing" label="Drawing" value={redrawnSeed} onRestore={setRedrawnSeed} />
      <img
        src={photoUrl(pictureOf({ thumbnail, drawingSeed }), 960)}
        alt={thumbnail ? 'The uploaded photo' : 'The drawing shown without a photo'}
        className="aspect-3/2 w-full rounded-md bg-mat object-cover"
      />
      <div className="flex gap-2 *:flex-1 *:whitespace-nowrap">
        <label className="button button-small relative cursor-pointer px-2 outline-offset-2 outline-accent has-focus-visible:outline-2">
          <Icon name="camera" /> Upload photo
          <input type="file" accept="image/*" className="sr-only" onChange={({ target }) => upload(target)} />
        </label>
        <button
          type="button"
          className="button button-small px-2"
          onClick={() => {
            setNote(null);
            if (thumbnail) setThumbnail(null);
            else redraw();
          }}
        >
          {thumbnail ? 'Use a drawing' : 'Draw another'}
        </button>
      </div>
      <p role="status" className={note?.isProblem ? 'text-sm font-medium text-brick' : 'text-xs text-muted'}>
        {note?.text ?? (isChanged ? 'Save to keep this picture.' : `JPEG, PNG or WebP, up to ${MEGABYTES} MB.`)}
      </p>
      {thumbnail && (
        <TextField
          label="What the photo shows"
          name="thumbnailAlt"
          isOptional
          maxLength={MAX_ALT_LENGTH}
          defaultValue={article.thumbnailAlt}
        />
      )}
    </fieldset>
  );
}
