import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import type { ImportArea } from '#lib/domain/imports/areas';
import { runPath, sourcePath } from '#lib/domain/imports/run';

type Props = {
  area: ImportArea;
  undoneId: string;
  source: { id: string; is_paused: boolean } | null;
  /** The run that took the sheet's leased and dropped spaces off the market, if it is the next to undo. */
  aheadId?: string;
};

export function Undone({ area, undoneId, source, aheadId }: Props) {
  return (
    <div className="mb-6 rounded-md border bg-surface p-4">
      <p role="status" className="flex items-center gap-2 font-bold">
        <Icon name="check" className="text-good" /> The import was undone.
      </p>
      <p className="mt-1 text-[0.9375rem]">
        It has left the site and the price history, and any edit that it had replaced is back.
        {area === 'desk' &&
          ' Any space that it added, and that someone edited or asked about, is among the deleted listings.'}
        {aheadId && ' Leased and dropped spaces went in a run of their own, which this did not undo.'}
        {source?.is_paused && ' The link is paused: mend the sheet, then resume it.'}
      </p>
      <div className="mt-3 flex flex-wrap gap-2">
        {aheadId && (
          <Link href={runPath(aheadId, area)} className="button button-small">
            Open that run
          </Link>
        )}
        {source && (
          <Link href={sourcePath(source.id, area)} className="button button-small">
            Open the source
          </Link>
        )}
        <Link href={runPath(undoneId, area)} className="button button-small">
          See what it had changed
        </Link>
      </div>
    </div>
  );
}
