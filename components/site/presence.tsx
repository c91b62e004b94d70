'use client';

import { useEffect } from 'react';
import { usePathname } from 'next/navigation';
import useSWR from 'swr';
import { postJson } from '#lib/browser/post-json';
import { activeUsers } from '#lib/browser/site-context';
import { visitId } from '#lib/browser/storage';
import { rereadTeamStamp } from '#lib/browser/use-team-stamp';
import type { LiveState } from '#lib/domain/site/site';

const POLL_EVERY_MS = 10_000;

const checkIn = () =>
  postJson<LiveState & { activeUsers: number }>('/api/presence', {
    userId: visitId(),
    page: location.pathname.slice(0, 500),
  });

/** Keeps the visitor count and the switches current. */
export default function Presence({ onLive }: { onLive(live: LiveState): void }) {
  const { data, error } = useSWR(['presence', usePathname()], checkIn, {
    refreshInterval: POLL_EVERY_MS,
    keepPreviousData: true,
    onSuccess: rereadTeamStamp,
    onErrorRetry: (_error, _key, _config, retry) => setTimeout(retry, POLL_EVERY_MS),
  });
  useEffect(() => {
    if (!data) return;
    const { activeUsers: count, ...live } = data;
    activeUsers.set(error ? null : count);
    onLive(live);
  }, [data, error, onLive]);
  return null;
}
