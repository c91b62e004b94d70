import { AdminTable, type Column } from '#components/admin/admin-table';
import { Moment } from '#components/admin/moment';
import { Link } from '#components/ui/link';
import { count } from '#lib/domain/format';
import { sourcePath } from '#lib/domain/imports/run';
import { syncText, type Source } from '#lib/domain/imports/source';

const COLUMNS: Column<Source>[] = [
  {
    heading: 'Source',
    cell: ({ id, area, name, trouble, landlordEmail }) => (
      <>
        <Link href={sourcePath(id, area)} className="link font-semibold wrap-anywhere">
          {name}
        </Link>
        {landlordEmail && area === 'desk' && <p className="text-muted wrap-anywhere">From {landlordEmail}</p>}
        {trouble && (
          <p className="font-semibold text-brick">
            {trouble.counts ? 'Needs your confirmation' : 'The last sync failed'}
          </p>
        )}
      </>
    ),
  },
  { heading: 'Sync', cell: syncText },
  { heading: 'Last import', isMinor: true, cell: ({ importedAt }) => <Moment at={importedAt} /> },
  { heading: 'Spaces', isNumber: true, cell: ({ spaces }) => count(spaces) },
];

export function SourceTable({ sources }: { sources: Source[] }) {
  return <AdminTable label="Sources" rows={sources} columns={COLUMNS} keyOf={({ id }) => id} />;
}
