'use client';

import { usePathname } from 'next/navigation';
import { useEffect, useState } from 'react';
import { Icon } from '#components/ui/icon';
import { useIsLoaded } from '#components/ui/use-is-loaded';
import { savedList } from '#lib/browser/saved-list';
import { activeUsers, useSite } from '#lib/browser/site-context';
import { OverlayButton } from './overlay-button';

const SCROLLED_PX = 200;
const MAX_BADGE = 99;

function useIsPastFilters() {
  const [isPast, setIsPast] = useState(false);
  // Another page may have no filters.
  const pathname = usePathname();
  useEffect(() => {
    const look = () => setIsPast(scrollY > SCROLLED_PX && document.getElementById('search-filters') !== null);
    // Not while rendering, when reading the position would lay the page out early.
    const frame = requestAnimationFrame(look);
    addEventListener('scroll', look, { passive: true });
    return () => (cancelAnimationFrame(frame), removeEventListener('scroll', look));
  }, [pathname]);
  return isPast;
}

/** The five floating controls. They sit in a bar of their own on phones and in the page's margins on wide screens. */
export function Dock() {
  const { chatbot_enabled, notepad_enabled } = useSite().live;
  const online = activeUsers.useValue();
  const saved = savedList.usePart((list) => list.length);
  const isLoaded = useIsLoaded();
  const isPastFilters = useIsPastFilters();

  return (
    <aside aria-label="Tools" className="dock noscript:hidden print:hidden">
      {online !== null && (
        <p className="dock-online mr-auto items-center gap-x-1.5 text-xs text-muted lg:fixed lg:bottom-5 lg:left-2 lg:w-16 lg:flex-wrap lg:justify-center">
          <span className="size-2 rounded-full bg-good" />
          <strong className="text-ink">{online}</strong> online
        </p>
      )}
      {isPastFilters && (
        <a href="#search-filters" aria-label="Scroll to filters" title="Scroll to filters" className="dock-button">
          <Icon name="filters" />
        </a>
      )}
      <OverlayButton
        opens={{ name: 'quick-navigation' }}
        aria-label="Quick Navigation"
        title="Quick Navigation"
        className="dock-button dock-navigation lg:fixed lg:top-1/2 lg:right-4 lg:-translate-y-1/2 lg:[@media(max-height:30rem)]:top-24"
      >
        <Icon name="compass" />
      </OverlayButton>
      {chatbot_enabled && (
        <OverlayButton opens={{ name: 'chat' }} aria-label="Chat" title="Chat" className="dock-button">
          <Icon name="chat" />
        </OverlayButton>
      )}
      {notepad_enabled && (
        <OverlayButton
          opens={{ name: 'my-list' }}
          aria-label={`My List${saved > 0 ? ` (${saved})` : ''}`}
          title="My List"
          className={`dock-button relative border-ink bg-ink text-paper ${isLoaded ? '' : 'invisible'}`}
        >
          <Icon name="notepad" />
          {saved > 0 && (
            <span className="bullet absolute -top-1 -right-1.5 bg-accent text-on-accent ring-2 ring-paper">
              {saved > MAX_BADGE ? `${MAX_BADGE}+` : saved}
            </span>
          )}
        </OverlayButton>
      )}
    </aside>
  );
}
