'use client';

import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { useSite } from '#lib/browser/site-context';
import { buildingPath } from '#lib/domain/buildings/building';

// These run in the browser so that an open page loses them when the building pages are switched off.

export function BuildingLink({ slug, address }: { slug: string | null; address: string }) {
  if (!useSite().live.buildings_page_enabled || !slug) return null;
  return (
    <Link href={buildingPath(slug)} className="card h-auto flex-row items-center gap-4 p-4">
      <Icon name="building" className="text-2xl text-accent" />
      <span className="min-w-0 flex-1">
        <span className="block font-bold">About the building at {address}</span>
        <span className="text-sm text-muted">Its other spaces, city facts and recent permits</span>
      </span>
      <Icon name="arrow-right" />
    </Link>
  );
}
