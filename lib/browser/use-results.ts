import { usePathname, useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import type { ResultsReply, ResultsView } from '#lib/domain/search/results-view';
import { getJson } from './get-json';
import { resultsUrl, type ShowResults } from './use-search';

export type Shown = { address: string; view: ResultsView };

const MOST_KEPT = 30;
/** Back finds its list here at once, so the browser can scroll to where the visitor was. */
const kept = new Map<string, ResultsView>();

/** One spelling for an address, whoever wrote it. */
function keyOf(address: string) {
  const [path, query] = address.split(/\?(.*)/);
  return `${path}?${new URLSearchParams(query)}`;
}

function keep(address: string, view: ResultsView) {
  kept.set(keyOf(address), view);
  for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(oldest);
}

/** The results of the address in the browser's bar. `first` came with the page. */
export function useResults(first: Shown) {
  const address = `${usePathname()}?${useSearchParams()}`;
  // Next hears of a new address a moment after it is pushed. `at` is the one that it still has.
  const [latest, setLatest] = useState<{ at: string; view: ResultsView } | null>(null);
  const known = address === keyOf(first.address) ? first.view : kept.get(address);
  if (latest && known && latest.at !== address) setLatest(null);

  useEffect(() => {
    if (known) return;
    let isCurrent = true;
    const adopt = ({ view }: ResultsReply) => {
      if (view) keep(address, view);
      if (view && isCurrent) setLatest({ at: address, view });
    };
    // A reload forgot this entry of the history.
    getJson<ResultsReply>(resultsUrl(address, 'view')).then(adopt, () => isCurrent && location.reload());
    return () => void (isCurrent = false);
  }, [address, known]);

  const show: ShowResults = (next, view) => {
    keep(next, view);
    setLatest({ at: address, view });
    if (keyOf(next) !== address) history.pushState(null, '', next);
  };
  return { view: latest?.view ?? known ?? first.view, show };
}
