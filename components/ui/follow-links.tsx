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

  // Back would glide to its place from the top, and a second Back meanwhile would land anywhere.
  useEffect(() => {
    const { style } = document.documentElement;
    // A link to a part of the page has no state.
    const onBack = ({ state }: PopStateEvent) => {
      if (!state) return;
      style.scrollBehavior = 'auto';
      addEventListener('click', () => (style.scrollBehavior = ''), { once: true, capture: true });
    };
    addEventListener('popstate', onBack);
    return () => removeEventListener('popstate', onBack);
  }, []);
  return null;
}
