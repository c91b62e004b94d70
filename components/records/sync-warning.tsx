import { Link } from '#components/ui/link';
import { DATASETS, type Dataset } from '#lib/domain/records/datasets';

/** Shown on every admin page while a dataset's last run has failed. */
export function SyncWarning({ syncs }: { syncs: { dataset: Dataset; state: string | null }[] }) {
  const failed = syncs.filter(({ state }) => state === 'failed').map(({ dataset }) => DATASETS[dataset].name);
  if (failed.length === 0) return null;
  return (
    <p role="status" className="mb-5 rounded-md border border-brick px-4 py-2.5 text-sm">
      City records could not be updated: {failed.join('; ')}.{' '}
      <Link href="/admin/city-records" className="link font-semibold">
        See the cause
      </Link>
    </p>
  );
}
