'use client';

import { useRouter } from 'next/navigation';
import { useState, type ChangeEvent } from 'react';
import { Icon } from '#components/ui/icon';
import { postJson } from '#lib/browser/post-json';
import { uploadFile } from '#lib/browser/upload-file';
import { MAX_PHOTO_BYTES } from '#lib/domain/photos/sizes';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { shortlistApi } from '#lib/domain/shortlists/pages';

/** Each photo is added as it arrives, so a bad file or a dropped connection costs only that one. */
export function PhotoPicker({ token, spaceId, title }: { token: string; spaceId: string; title: string }) {
  const router = useRouter();
  const [progress, setProgress] = useState('');
  const [problems, setProblems] = useState<string[]>([]);

  async function add({ target }: ChangeEvent<HTMLInputElement>) {
    const files = [...(target.files ?? [])];
    target.value = '';
    setProblems([]);
    for (const [index, file] of files.entries()) {
      setProgress(`Adding photo ${index + 1} of ${files.length}...`);
      try {
        if (file.size > MAX_PHOTO_BYTES) throw new Refusal(`It is over ${MAX_PHOTO_BYTES / 2 ** 20} MB.`);
        await postJson(shortlistApi(token, 'photos'), { spaceId, upload: await uploadFile(file) });
      } catch (error) {
        const cause = isRefusal(error) ? error.message : 'The connection failed. If it does not appear, add it again.';
        setProblems((earlier) => [...earlier, `${file.name}: ${cause}`]);
      }
    }
    setProgress('');
    router.refresh();
  }

  return (
    <>
      <label className="button button-small relative has-focus-visible:outline-2 has-focus-visible:outline-offset-2 noscript:hidden">
        <Icon name="camera" /> Add photos<span className="sr-only"> of {title}</span>
        <input
          type="file"
          multiple
          accept="image/jpeg,image/png,image/webp,image/avif"
          onChange={add}
          className="sr-only"
        />
      </label>
      <div role="status" className="order-last basis-full text-sm wrap-anywhere empty:hidden">
        {progress || null}
        {problems.map((problem, index) => (
          <p key={index} className="font-medium text-brick">
            {problem}
          </p>
        ))}
      </div>
    </>
  );
}
