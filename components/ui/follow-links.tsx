'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { isPlainPress } from './link';

/** Opens each Link without loading a new document. */
export function FollowLinks() {
  const router = useRouter();
  useEffect(() => {
    function follow(event: MouseEvent) {
      const link = (event.target as Element).closest<HTMLAnchorElement>('a[data-link]');
      if (!link || event.defaultPrevented || !isPlainPress(event)) return;
      if (link.target || link.hasAttribute('download') || link.origin !== location.origin) return;
      event.preventDefault();
      router.push(link.href, { scroll: link.dataset.link !== 'stay' });
    }
    // On the window, so that React's handlers, which listen on the document, have had their say.
    addEventListener('click', follow);
    return () => removeEventListener('click', follow);
  }, [router]);
  return null;
}
