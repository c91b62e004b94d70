'use client';

import { useRouter } from 'next/navigation';
import { useTransition } from 'react';
import { Icon } from '#components/ui/icon';
import { postJson } from '#lib/browser/post-json';
import { showToast } from '#lib/browser/toasts';

/** Reloads the page's data. For an admin, the server first imports the linked sheets again. */
export function RefreshButton() {
  const router = useRouter();
  const [isLoading, startLoading] = useTransition();

  async function refresh() {
    try {
      const { isAdmin, problems } = await postJson<{ isAdmin: boolean; problems: string[] }>('/api/refresh', {});
      for (const problem of problems) showToast('error', problem);
      if (isAdmin && problems.length === 0) showToast('success', 'Listings refreshed successfully');
      startLoading(() => router.refresh());
    } catch {
      showToast('error', 'Failed to load listings');
    }
  }
  return (
    <button
      type="button"
      aria-busy={isLoading}
      onClick={() => isLoading || startLoading(refresh)}
      className="-my-2 flex min-h-9 items-center gap-1.5 text-sm font-semibold whitespace-nowrap hover:text-accent noscript:hidden"
    >
      <Icon name="refresh" className={isLoading ? 'animate-spin' : undefined} /> Refresh Data
    </button>
  );
}
