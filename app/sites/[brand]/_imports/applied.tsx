import { PhotoCounts } from '#components/imports/photo-state';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import type { ImportArea } from '#lib/domain/imports/areas';
import { countsText, sourcePath } from '#lib/domain/imports/run';
import type { RunCounts } from '#lib/domain/imports/shapes';
import { getSourcePhotos } from '#lib/server/imports/source-queries';

export async function Applied({ area, counts, sourceId }: { area: ImportArea; counts: RunCounts; sourceId?: string }) {
  const photos = sourceId && (await getSourcePhotos(sourceId, 1)).photos;
  return (
    <div className="mb-6 rounded-md border bg-surface p-4">
      <p role="status" className="flex items-center gap-2 font-bold">
        <Icon name="check" className="text-good" /> Applied: {countsText(counts)}.
        {counts.sampleCleared && ' The sample data was cleared.'}
      </p>
      {photos && (
        <div className="mt-1 text-[0.9375rem]">
          <PhotoCounts photos={photos} />
          <div className="mt-3 flex flex-wrap gap-2">
            <Link href={sourcePath(sourceId, area)} className="button button-small">
              Open the source
            </Link>
            <a href="/" className="button button-small">
              See the site
            </a>
          </div>
        </div>
      )}
    </div>
  );
}
