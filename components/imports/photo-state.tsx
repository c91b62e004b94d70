import { AdminTable, type Column } from '#components/admin/admin-table';
import { AutoRefresh } from '#components/admin/auto-refresh';
import { ActionButton } from '#components/forms/action-button';
import { ProgressBar } from '#components/ui/progress-bar';
import { count, plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import type { SourcePhotos } from '#lib/domain/imports/shapes';

const COLUMNS: Column<SourcePhotos['troubles'][number]>[] = [
  {
    heading: 'Photo',
    cell: ({ address, url }) => (
      <>
        <p className="font-semibold">{address}</p>
        <p className="text-muted wrap-anywhere">{url}</p>
      </>
    ),
  },
  {
    heading: 'Problem',
    cell: ({ last_error, has_failed }) => `${last_error} ${has_failed ? '' : 'It will be tried again.'}`,
  },
];

export function PhotoCounts({ photos: { links, waiting, failed } }: { photos: SourcePhotos }) {
  if (links === 0) return <p>The sheet has no photo links.</p>;
  const copied = links - waiting - failed;
  return (
    <>
      <p>
        {count(copied)} of {plural(links, 'photo')} copied
        {waiting > 0 && `, ${count(waiting)} waiting`}
        {failed > 0 && `, ${count(failed)} failed`}.
      </p>
      <ProgressBar label="Photos copied" max={links} value={copied} />
      {waiting > 0 && (
        <div className="mt-2">
          <AutoRefresh seconds={5} />
        </div>
      )}
    </>
  );
}

export function PhotoTroubles({
  sourceId,
  photos,
  retry,
}: {
  sourceId: string;
  photos: SourcePhotos;
  retry: FormAction;
}) {
  if (photos.troubled === 0) return null;
  return (
    <div className="mt-3 grid grid-cols-1 gap-3">
      <AdminTable
        label="Photos that could not be copied"
        rows={photos.troubles}
        columns={COLUMNS}
        keyOf={({ url }) => url}
      />
      <ActionButton action={retry} fields={{ id: sourceId }}>
        Try them again now
      </ActionButton>
    </div>
  );
}
