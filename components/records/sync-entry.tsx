import { Moment } from '#components/admin/moment';
import { Form } from '#components/forms/form';
import { ProgressBar } from '#components/ui/progress-bar';
import type { FormAction } from '#lib/domain/forms/outcome';
import { datasetPage, DATASETS, type Dataset } from '#lib/domain/records/datasets';
import { tallyText } from '#lib/domain/records/tally';
import type { Tally } from '#lib/domain/records/shapes';

type Sync = {
  dataset: Dataset;
  state: string | null;
  file: string | null;
  percent_read: number | null;
  tally: Tally | null;
  cause: string | null;
  ran_at: string | null;
  loaded_at: string | null;
  canSync: boolean;
};

const STATES: Record<string, [label: string, color: string]> = {
  running: ['Running', 'text-ink'],
  succeeded: ['Succeeded', 'text-good'],
  failed: ['Failed', 'text-brick'],
};

export function SyncEntry({ sync, start }: { sync: Sync; start: FormAction }) {
  const { dataset, state, file, tally, cause, ran_at, loaded_at } = sync;
  const { name, publisher } = DATASETS[dataset];
  const [label, color] = STATES[state ?? ''] ?? ['Never run', 'text-muted'];
  return (
    <article className="rounded-md border bg-surface p-4 text-sm wrap-anywhere">
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <div>
          <h2 className="text-base font-bold">{name}</h2>
          <a href={datasetPage(dataset)} target="_blank" rel="noopener" className="link text-muted">
            {publisher}
          </a>
        </div>
        {sync.canSync && (
          <Form action={start} fields={{ dataset }} className="flex flex-wrap gap-2">
            <button className="button button-small">
              Sync now<span className="sr-only">: {name}</span>
            </button>
            {dataset !== 'pluto' && loaded_at && (
              <button name="full" value="on" className="button button-small">
                Fetch it all again<span className="sr-only">: {name}</span>
              </button>
            )}
          </Form>
        )}
      </div>
      <div className="mt-3 grid grid-cols-1 gap-0.5 border-t pt-3">
        <p>
          <strong className={color}>{label}</strong>
          {ran_at && (
            <>
              {' '}
              · <Moment at={ran_at} /> · from {file ?? 'the publisher'}
            </>
          )}
        </p>
        {state === 'running' && (
          <ProgressBar label={`Loading ${name}`} value={sync.percent_read ?? undefined} max={100} />
        )}
        {cause && <p className="text-brick">{cause}</p>}
        {tally && tally.read > 0 && <p className="text-muted">{tallyText(tally)}</p>}
        {state === 'failed' && (
          <p className="text-muted">
            The site keeps the records that it had.{' '}
            {loaded_at && (
              <>
                The last good run was on <Moment at={loaded_at} />.
              </>
            )}
          </p>
        )}
        {!sync.canSync && (
          <p className="text-muted">The site is set to work offline, so this can come only from a file.</p>
        )}
      </div>
    </article>
  );
}
