import { useState, type ChangeEvent } from 'react';
import useSWR from 'swr';
import { Panel } from '#components/ui/panel';
import { formQuery } from '#lib/browser/form-query';
import { getJson } from '#lib/browser/get-json';
import { resultsUrl } from '#lib/browser/use-search';
import { plural } from '#lib/domain/format';
import type { Offered } from '#lib/domain/places/harlem';
import type { Controls } from '#lib/domain/search/controls';
import type { ResultsReply } from '#lib/domain/search/results-view';
import { FilterFields } from './filter-fields';

/** A search covers boroughs or neighborhoods, so a tick among the one clears the other. */
const RIVALS: Record<string, string | undefined> = { borough: 'neighborhood', neighborhood: 'borough' };

export type SheetProps = { controls: Controls; catalogue: Offered; onApply(query: string): void; onClose(): void };

/** Every filter. Nothing changes behind it until its button, which counts the matches, is pressed. */
export default function FilterSheet({ controls, catalogue, onApply, onClose }: SheetProps) {
  const [{ search, query }, setChoices] = useState({ search: controls.search, query: controls.query });
  const [clears, setClears] = useState(0);
  const { data, error, isLoading } = useSWR(resultsUrl(`/search?${query}`, 'total'), getJson<ResultsReply>, {
    keepPreviousData: true,
  });

  function onChange({ target, currentTarget }: ChangeEvent<HTMLFormElement, HTMLElement>) {
    const rival = target instanceof HTMLInputElement && target.checked && RIVALS[target.name];
    if (rival)
      for (const box of currentTarget.querySelectorAll<HTMLInputElement>(`[name=${rival}]`)) box.checked = false;
    setChoices({ search, query: formQuery(currentTarget) });
  }

  function clear() {
    setChoices({ search: {}, query: '' });
    setClears(clears + 1);
  }

  const problem = error ? 'The site cannot be reached, so there is no count.' : data?.conflict;
  return (
    <Panel title="Filters" placement="side" onClose={onClose}>
      <form
        method="get"
        action="/search"
        onChange={onChange}
        onSubmit={(event) => (event.preventDefault(), onApply(formQuery(event.currentTarget)))}
        className="px-5"
      >
        <FilterFields key={clears} {...{ search, catalogue }} />
        <div className="sticky bottom-0 -mx-5 border-t bg-paper px-5 py-3">
          <p role="alert" className="mb-2 text-sm text-brick empty:hidden">
            {problem}
          </p>
          <div className="flex gap-3">
            <button type="button" onClick={clear} className="button">
              Clear
            </button>
            <button aria-busy={isLoading} aria-live="polite" className="button button-primary grow">
              Show {data?.total === undefined || error ? 'spaces' : plural(data.total, 'space')}
            </button>
          </div>
        </div>
      </form>
    </Panel>
  );
}
