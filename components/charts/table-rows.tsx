'use client';

import { Link } from '#components/ui/link';

export type ShownCell = string | { text: string; href: string } | null;
type Props = { rows: ShownCell[][]; isNumeric: boolean[]; missing: string };

/** The first row holds the headings, and the first cell of each other row names it. */
export function TableRows({ rows: [headings = [], ...body], isNumeric, missing }: Props) {
  const align = (column: number) => (isNumeric[column] ? 'text-right' : undefined);
  function show(cell: ShownCell) {
    if (cell === null) return <span className="text-xs text-muted">{missing}</span>;
    if (typeof cell === 'string') return cell;
    return (
      <Link href={cell.href} className="link text-ink">
        {cell.text}
      </Link>
    );
  }
  return (
    <>
      <thead className="align-bottom">
        <tr>
          {headings.map((heading, column) => (
            <th key={column} scope="col" className={align(column)}>
              {show(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {body.map(([first = null, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{show(first)}</th>
            {cells.map((cell, index) => (
              <td key={index} className={align(index + 1)}>
                {show(cell)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </>
  );
}
