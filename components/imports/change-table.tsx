import { AdminTable, type Column } from '#components/admin/admin-table';
import { changeLabel, REMARKS, valueText, type Change, type Problem } from '#lib/domain/imports/change-wording';
import type { FieldChange } from '#lib/domain/imports/shapes';
import { placeOf, rentText, sizeText, titleOf } from '#lib/domain/listings/wording';
import { rowName } from '#lib/domain/sheets/report';

function FieldChanges({ fields }: { fields: FieldChange[] }) {
  return (
    <ul className="grid gap-1">
      {fields.map(({ field, before, after, isOverridden }) => (
        <li key={field} className="wrap-anywhere">
          <span className="font-semibold">{changeLabel(field)}:</span> <span className="sr-only">from </span>
          <del className="text-muted">{valueText(field, before)}</del> <span aria-hidden>→</span>
          <span className="sr-only">to</span> <ins className="no-underline">{valueText(field, after)}</ins>
          {isOverridden && <span className="text-brick"> (edited by hand)</span>}
        </li>
      ))}
    </ul>
  );
}

/** A phone has no room for the Availability column, and an occupied suite must not look like one on offer. */
function Rent({ status, monthly_rent, reduced_rent }: Change['space']) {
  const rent = reduced_rent ?? monthly_rent;
  return (
    <>
      {status !== 'available' && (
        <p className="font-semibold md:hidden">{status ? valueText('status', status) : 'Not shown'}</p>
      )}
      {(rent || status !== 'leased') && <p>{rentText(rent)}</p>}
    </>
  );
}

/** A row that the source keeps, and the sheet lacks, has the number 0. */
const rowText = (row: number | null, tab: string | null) => (row ? rowName({ row, tab }) : null);

const ROW: Column<Change> = { heading: 'Row', cell: ({ sheetRow, sheetTab }) => rowText(sheetRow, sheetTab) };
const SPACE: Column<Change> = {
  heading: 'Space',
  cell: ({ space, remark }) => (
    <>
      <p className="font-semibold">{titleOf(space)}</p>
      <p className="text-muted">{placeOf(space)}</p>
      {remark && <p className="text-brick">{REMARKS[remark]}</p>}
    </>
  ),
};
const TERMS: Column<Change>[] = [
  { heading: 'Availability', isMinor: true, cell: ({ space }) => valueText('status', space.status) },
  { heading: 'Size', isNumber: true, isMinor: true, cell: ({ space }) => sizeText(space.square_feet) },
  { heading: 'Rent', isNumber: true, cell: ({ space }) => <Rent {...space} /> },
];
const FIELDS: Column<Change> = { heading: 'What changes', cell: ({ fields }) => <FieldChanges fields={fields} /> };

export function ChangeTable({ label, outcome, changes }: { label: string; outcome: string; changes: Change[] }) {
  const columns = [...(outcome === 'withdrawn' ? [] : [ROW]), SPACE, ...(outcome === 'changed' ? [FIELDS] : TERMS)];
  return <AdminTable label={label} rows={changes} columns={columns} keyOf={({ position }) => position} />;
}

export function ProblemTable({ label, problems }: { label: string; problems: Problem[] }) {
  const columns: Column<Problem>[] = [
    { heading: 'Row', cell: ({ sheet_row, sheet_tab }) => rowText(sheet_row, sheet_tab) },
    ...(problems.some(({ heading }) => heading)
      ? [{ heading: 'Column', cell: ({ heading }: Problem) => heading }]
      : []),
    { heading: 'Problem', cell: ({ message }) => <span className="wrap-anywhere">{message}</span> },
  ];
  return (
    <AdminTable label={label} rows={problems} columns={columns} keyOf={(row) => `${row.sheet_row} ${row.position}`} />
  );
}
