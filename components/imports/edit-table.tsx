import { AdminTable, type Column } from '#components/admin/admin-table';
import { editText, fateText, partLabel, statedText } from '#lib/domain/imports/edit-wording';
import type { Run } from '#lib/domain/imports/run';
import type { MetEdit } from '#lib/domain/imports/shapes';
import { titleOf } from '#lib/domain/listings/wording';

export function EditTable({ label, run, edits }: { label: string; run: Run; edits: MetEdit[] }) {
  const columns: Column<MetEdit>[] = [
    {
      heading: 'Space',
      cell: (met) => (
        <>
          <p className="font-semibold">{titleOf(met.space)}</p>
          <p className="text-muted">{partLabel(met)}</p>
        </>
      ),
    },
    {
      heading: 'The edit and the sheet',
      cell: (met) => (
        <div className="wrap-anywhere">
          <p className="font-semibold">{fateText(met, run)}</p>
          <p className="line-clamp-4">
            <span className="text-muted">Edit:</span> {editText(met)}
          </p>
          <p className="line-clamp-4">
            <span className="text-muted">Sheet:</span> {statedText(met)}
          </p>
        </div>
      ),
    },
  ];
  return <AdminTable label={label} rows={edits} columns={columns} keyOf={({ key }) => key} />;
}
