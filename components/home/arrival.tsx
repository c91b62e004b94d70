'use client';

import { useEffect } from 'react';
import { highlightCard, scrollToId } from '#lib/browser/scrolling';

const SCROLL_DELAY_MS = 500;
const CALCULATOR_HIGHLIGHT_MS = 5000;
const ANALYTICS_SECTIONS = ['check-comps', 'market-trends', 'predictive-analytics'];

/** Acts on how the visitor came to the home page or a search: by a listing's hash, an analytics hash, or from the calculator. */
export function Arrival() {
  useEffect(() => {
    const timers: number[] = [];
    const after = (milliseconds: number, action: () => void) => timers.push(window.setTimeout(action, milliseconds));

    function followHash() {
      const hash = location.hash.slice(1);
      const listingId = /^property-([\w-]+)$/.exec(hash)?.[1];
      if (listingId) location.replace(`/listings/${listingId}`);
      if (!ANALYTICS_SECTIONS.includes(hash)) return;
      // A new document, so that the scroll cannot run ahead of the unfiltered page.
      if (location.search) location.replace(`/#${hash}`);
      else after(SCROLL_DELAY_MS, () => scrollToId(hash));
    }

    const url = new URL(location.href);
    const highlighted = url.searchParams.get('highlight');
    if (highlighted && url.searchParams.has('fromCalculator')) {
      after(SCROLL_DELAY_MS, () => {
        highlightCard(highlighted, CALCULATOR_HIGHLIGHT_MS)?.scrollIntoView({ block: 'center' });
      });
      after(SCROLL_DELAY_MS + CALCULATOR_HIGHLIGHT_MS, () => {
        const now = new URL(location.href);
        for (const name of ['highlight', 'fromCalculator']) now.searchParams.delete(name);
        history.replaceState(null, '', now);
      });
    }

    followHash();
    window.addEventListener('hashchange', followHash);
    return () => {
      window.removeEventListener('hashchange', followHash);
      timers.forEach(clearTimeout);
    };
  }, []);
  return null;
}
