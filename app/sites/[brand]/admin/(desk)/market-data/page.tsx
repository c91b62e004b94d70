import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { Form } from '#components/forms/form';
import { SheetUpload } from '#components/market/sheet-upload';
import { plural } from '#lib/domain/format';
import { downloadPath } from '#lib/domain/market/downloads';
import { KIND_LABELS, SHEET_KINDS } from '#lib/domain/market/sheets/kinds';
import { getMarketImports } from '#lib/server/market/admin-imports';
import { removeImportAction } from './actions';

export const metadata = { title: 'Market data' };

const ABOUT = {
  snapshots: { credit: 'Publisher', needs: 'a neighborhood, a period, a publisher and at least one figure' },
  leases: { credit: 'Source', needs: 'an address, an area, a size, the date signed, a rent and a source' },
};

export default async function MarketDataPage() {
  const imports = await getMarketImports();
  return (
    <>
      <PageHeader title="Market data">
        Every row is shown to visitors and can be downloaded, so import only what you may publish. A sheet replaces the
        earlier import of the same name, and leaves the others as they are.
        {imports.some(({ isSample }) => isSample) && (
          <b className="text-ink"> The first import clears all sample data, listings too.</b>
        )}
      </PageHeader>
      <div className="grid grid-cols-1 gap-6">
        {SHEET_KINDS.map((kind) => (
          <section key={kind} aria-labelledby={kind} className="rounded-md border bg-surface p-4 sm:p-5">
            <h2 id={kind} className="title-group">
              {KIND_LABELS[kind]}
            </h2>
            <p className="mt-1 mb-4 text-sm text-muted">
              Each row needs {ABOUT[kind].needs}.{' '}
              <a href={downloadPath(`${kind}-template.csv`)} download className="link font-semibold text-ink">
                Download the template
              </a>
            </p>
            <SheetUpload kind={kind} creditLabel={ABOUT[kind].credit} />
            <ul className="text-sm">
              {imports
                .filter((entry) => entry.kind === kind)
                .map(({ name, isSample, rowCount, importedAt }) => (
                  <li key={name} className="mt-3 flex flex-wrap items-baseline justify-between gap-x-4 border-t pt-3">
                    <p className="min-w-0">
                      <b>{name}</b> · {plural(rowCount, 'row')} · <Moment at={importedAt} />
                    </p>
                    {!isSample && (
                      <details>
                        <summary className="link py-1">Remove</summary>
                        <Form action={removeImportAction}>
                          <input type="hidden" name="kind" value={kind} />
                          <button name="name" value={name} className="button button-small button-primary mt-1">
                            Remove {plural(rowCount, 'row')}
                          </button>
                        </Form>
                      </details>
                    )}
                  </li>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
