import { useState } from 'react';
import { Form } from '#components/forms/form';
import { DraftPictures, type ChosenPicture } from '#components/photos/draft-pictures';
import { submissionForm } from '#lib/browser/submission-form';
import { MAX_PHOTOS, MAX_SUBMITTED_MB, spaceFormSchema } from '#lib/domain/submissions/form';
import { SpaceFields } from './fields';
import { SenderPart } from './sender-part';

export function SpaceForm({ onSent }: { onSent(): void }) {
  const [photos, setPhotos] = useState<ChosenPicture[]>([]);
  const [progress, onProgress] = useState<string | null>(null);
  const form = submissionForm({
    url: '/api/submissions/spaces',
    schema: spaceFormSchema,
    files: photos.map(({ file }) => file),
    fileField: 'photos',
    shape: (uploads) => uploads,
    onProgress,
  });

  return (
    <Form {...form} onDone={onSent} aria-label="One space" className="grid grid-cols-1 gap-3.5">
      <SpaceFields />
      <DraftPictures
        name="photos"
        noun="photo"
        limit={MAX_PHOTOS}
        maxBytes={MAX_SUBMITTED_MB * 2 ** 20}
        pictures={photos}
        onAdd={(chosen) => setPhotos([...photos, ...chosen])}
        onChange={setPhotos}
      />
      <SenderPart progress={progress} label="Submit this space" />
    </Form>
  );
}
