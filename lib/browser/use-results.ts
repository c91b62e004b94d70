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
export function useResults(first: Shown, siteName: string) {
  const address = `${usePathname()}?${useSearchParams()}`;
  // Next hears of a new address a moment after it is pushed, and may hear of an earlier one first.
  const [latest, setLatest] = useState<(Shown & { over: Shown }) | null>(null);
  const known = address === keyOf(first.address) ? first.view : kept.get(address);
  if (latest && (latest.address === address || latest.over !== first)) setLatest(null);

  // After a quick Back, it never hears.
  useEffect(() => {
    const forget = () => setLatest(null);
    addEventListener('popstate', forget);
    return () => removeEventListener('popstate', forget);
  }, []);

  useEffect(() => {
    if (known) return;
    let isCurrent = true;
    const adopt = ({ view }: ResultsReply) => {
      if (view) keep(address, view);
      if (view && isCurrent) setLatest({ address, view, over: first });
    };
    // A reload forgot this entry of the history.
    getJson<ResultsReply>(resultsUrl(address, 'view')).then(adopt, () => isCurrent && location.reload());
    return () => void (isCurrent = false);
  }, [address, known, first]);

  const show: ShowResults = (next, view) => {
    keep(next, view);
    setLatest({ address: keyOf(next), view, over: first });
    if (keyOf(next) !== keyOf(location.pathname + location.search)) history.pushState(null, '', next);
  };
  const view = latest?.view ?? known ?? first.view;

  // The tab would go on naming the place that the page came with.
  const title = view.title !== first.view.title && `${view.title} | ${siteName}`;
  useEffect(() => {
    if (!title) return;
    const was = document.title;
    document.title = title;
    return () => void (document.title === title && (document.title = was));
  }, [title]);

  return { view, show };
}
