import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState, useTransition } from 'react';
import type { ResultsReply, ResultsView } from '#lib/domain/search/results-view';
import { getJson } from './get-json';

export const resultsUrl = (address: string, wants: 'view' | 'total' | 'address') =>
  `/api/results?${new URLSearchParams({ address, wants })}`;

export type ShowResults = (address: string, view: ResultsView) => void;

/**
 * Goes to a search's address. The site is asked first, so that when it cannot be reached the page stays as it is.
 * With `show`, the results come in that same reply, and no page is loaded.
 */
export function useSearch(show?: ShowResults) {
  const router = useRouter();
  const [isOpening, open] = useTransition();
  const [request, setRequest] = useState<{ address: string; hasFailed: boolean } | null>(null);
  const latest = useRef(0);

  // A reply that comes after Back, or on another page, would put its address over that page.
  useEffect(() => {
    if (isOpening) return;
    const drop = () => (latest.current++, setRequest(null));
    addEventListener('popstate', drop);
    return () => (removeEventListener('popstate', drop), drop());
  }, [isOpening]);

  /** False when it failed, a later search took its place, or the visitor has left. */
  async function go(address: string) {
    const turn = ++latest.current;
    setRequest({ address, hasFailed: false });
    const reply = await getJson<ResultsReply>(resultsUrl(address, show ? 'view' : 'address')).catch(() => null);
    if (turn !== latest.current) return false;
    setRequest(reply ? null : { address, hasFailed: true });
    if (reply?.view) show?.(reply.address, reply.view);
    else if (reply) open(() => router.push(reply.address, { scroll: !reply.address.startsWith('/map') }));
    return reply !== null;
  }

  return {
    go,
    isLoading: isOpening || request?.hasFailed === false,
    failed: request?.hasFailed ? request.address : null,
  };
}
