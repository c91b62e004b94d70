'use client';

import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { removeListings, savedList } from '#lib/browser/saved-list';
import { showToast } from '#lib/browser/toasts';

/** Takes a space out of the comparison, and off My List, from which it would otherwise still be asked about. */
export function RemoveLink({ id, title, href }: { id: string; title: string; href: string }) {
  function unsave() {
    if (!savedList.get().some((entry) => entry.id === id)) return;
    removeListings([id]);
    showToast('info', 'Removed from your list');
  }
  return (
    <Link
      href={href}
      scroll={false}
      rel="nofollow"
      onNavigate={unsave}
      aria-label={`Leave out ${title}`}
      title="Remove from this comparison and from My List"
      className="absolute top-3.5 right-3 flex size-8 items-center justify-center rounded-full bg-surface hover:text-accent print:hidden"
    >
      <Icon name="close" />
    </Link>
  );
}
