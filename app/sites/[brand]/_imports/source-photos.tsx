import { PhotoCounts, PhotoTroubles } from '#components/imports/photo-state';
import { Section } from '#components/imports/section';
import { Pagination } from '#components/ui/pagination';
import type { FormAction } from '#lib/domain/forms/outcome';
import { sourcePath } from '#lib/domain/imports/run';
import type { Source } from '#lib/domain/imports/source';
import { getSourcePhotos } from '#lib/server/imports/source-queries';

type Props = { source: Source; page: number; retry: FormAction };

export async function SourcePhotos({ source: { id, area }, page, retry }: Props) {
  const { photos, paging } = await getSourcePhotos(id, page);
  return (
    <Section
      title="Photos"
      note="They are copied in the background. A listing shows a placeholder until then, and a failure never fails an import."
    >
      <PhotoCounts photos={photos} />
      <PhotoTroubles sourceId={id} photos={photos} retry={retry} />
      <Pagination
        label="Pages of photos"
        {...paging}
        hrefOf={(number) => `${sourcePath(id, area)}?list=photos&page=${number}`}
      />
    </Section>
  );
}
