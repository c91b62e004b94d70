import { useState } from 'react';
import { DraftPictures, type ChosenPicture } from '#components/photos/draft-pictures';
import { useSubmissionForm } from '#lib/browser/use-submission-form';
import { MAX_PHOTOS, MAX_SUBMITTED_MB, spaceFormSchema } from '#lib/domain/submissions/form';
import { SpaceFields } from './fields';
import { SenderPart } from './sender-part';

export function SpaceForm({ onSent }: { onSent(): void }) {
  const [photos, setPhotos] = useState<ChosenPicture[]>([]);
  const form = useSubmissionForm({
    url: '/api/submissions/spaces',
    schema: spaceFormSchema,
    files: photos.map(({ file }) => file),
    fileField: 'photos',
    shape: (uploads) => uploads,
    onSent,
  });

  return (
    <form {...form.formProps} aria-label="One space" className="relative grid grid-cols-1 gap-3.5">
      <SpaceFields field={form.field} />
      <DraftPictures
        name="photos"
        noun="photo"
        limit={MAX_PHOTOS}
        maxBytes={MAX_SUBMITTED_MB * 2 ** 20}
        pictures={photos}
        onAdd={(chosen) => setPhotos([...photos, ...chosen])}
        onChange={setPhotos}
      />
      <SenderPart form={form} label="Submit this space" />
    </form>
  );
}
