import { Form } from '#components/forms/form';
import { Warning } from '#components/imports/section';
import { Checkbox } from '#components/ui/checkbox';
import { count, plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import type { Run } from '#lib/domain/imports/run';
import type { RunCounts } from '#lib/domain/imports/shapes';
import type { EmptiedBuilding } from '#lib/domain/submissions/shapes';

const MOST_SHOWN = 200;

type Props = { run: Run; counts: RunCounts; emptied: EmptiedBuilding[]; keepAction: FormAction };

/** What a submitted sheet would do to the spaces that its sender's address has listed before. */
export function SheetUpdate({ run, counts, emptied, keepAction }: Props) {
  const { contactName, contactPhone } = run.options.set;
  const kept = run.options.keptBuildings?.length;
  return (
    <div className="mt-6">
      <Warning title={`This replaces the list ‘${run.sourceName}’`}>
        <p>
          Of its {plural(counts.listedBefore, 'space')}, it changes {count(counts.changed)} and withdraws{' '}
          {count(counts.withdrawn)}. {kept && `The spaces of ${plural(kept, 'other building')} stay as they are. `}
          The sender typed the same address as last time, {run.landlordEmail}, which anyone could. They gave their name
          as {[contactName, contactPhone].filter(Boolean).join(', ')}. If the changes surprise you, write to that
          address first.
        </p>
      </Warning>
      {emptied.length > 0 && (
        <Warning title={`The sheet has no row for ${plural(emptied.length, 'building')} of the list`}>
          <p>If the landlord sent only part of their list, keep the rest. Otherwise these spaces are withdrawn.</p>
          <Form key={run.revision} action={keepAction} draft={false} fields={{ id: run.id, revision: run.revision }}>
            <div className="max-h-72 overflow-y-auto">
              {emptied.slice(0, MOST_SHOWN).map(({ key, address, spaces }) => (
                <Checkbox key={key} name="building" value={key} defaultChecked>
                  {address} ({plural(spaces, 'space')})
                </Checkbox>
              ))}
            </div>
            <button className="button button-small mt-1">Keep the ticked buildings</button>
          </Form>
        </Warning>
      )}
    </div>
  );
}
