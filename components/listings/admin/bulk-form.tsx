'use client';

import { useRef, useState, type ReactNode } from 'react';
import { Form } from '#components/forms/form';
import { Checkbox } from '#components/ui/checkbox';
import { Options } from '#components/ui/field';
import { Link } from '#components/ui/link';
import { count, plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { DUPLICATES_PATH } from '#lib/domain/listings/managed-listing';

type Props = {
  action: FormAction;
  operations: Record<string, string>;
  /** The list's query string, and how many listings it matches on this page and in all. */
  query: string;
  shown: number;
  total: number;
  today: string;
  /** Rows with a checkbox named `id`. */
  children: ReactNode;
};

export function BulkForm({ action, operations, query, shown, total, today, children }: Props) {
  const rows = useRef<HTMLDivElement>(null);
  const [ids, setIds] = useState<string[]>([]);
  const [isAll, setIsAll] = useState(false);
  const [operation, setOperation] = useState('');

  function select(isChecked?: boolean) {
    const boxes = [...(rows.current?.querySelectorAll<HTMLInputElement>('input[name=id]') ?? [])];
    if (isChecked !== undefined) for (const box of boxes) box.checked = isChecked;
    setIds(boxes.filter(({ checked }) => checked).map(({ value }) => value));
    setIsAll(false);
  }

  const chosen = plural(isAll ? total : ids.length, 'listing');
  return (
    <Form
      action={action}
      draft={false}
      fields={isAll ? { matching: query } : {}}
      confirm={isAll || operation === 'delete' ? `${operations[operation]}: ${chosen}?` : undefined}
      onDone={() => select(false)}
      report="above"
    >
      <div className="sticky top-0 z-10 flex min-h-15 flex-wrap items-center gap-x-3 gap-y-1 bg-paper py-2 pl-3.25 text-sm">
        <Checkbox checked={ids.length === shown} onChange={({ target }) => select(target.checked)}>
          {ids.length > 0 ? `${chosen} selected` : 'Select this page'}
        </Checkbox>
        {ids.length === shown && total > shown && !isAll && (
          <button type="button" onClick={() => setIsAll(true)} className="link py-2 font-semibold">
            Select all {count(total)}
          </button>
        )}
        {ids.length === 2 && !isAll && 'delete' in operations && (
          <Link href={`${DUPLICATES_PATH}?pair=${ids.join()}`} className="link py-2 font-semibold">
            Compare and merge
          </Link>
        )}
        {ids.length > 0 && (
          <div className="ml-auto flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
            <select
              name="operation"
              aria-label="What to do"
              required
              value={operation}
              onChange={({ target }) => setOperation(target.value)}
              className="input w-52"
            >
              <Options choices={[['', 'Choose what to do'], ...Object.entries(operations)]} />
            </select>
            {operation === 'pin' && (
              <input
                type="date"
                name="pinnedUntil"
                aria-label="Last day of the pin"
                min={today}
                required
                className="input w-40"
              />
            )}
            <button className="button button-ink">Apply</button>
          </div>
        )}
      </div>
      <div ref={rows} onChange={() => select()}>
        {children}
      </div>
    </Form>
  );
}
