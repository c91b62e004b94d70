/** Spread on a block that is usually far down a page. The first paint then skips it. */
export const LAZY_LAYOUT = { 'data-lazy-layout': '', suppressHydrationWarning: true };

/** Gives every block and card its true height now, as scrolling to one needs. */
export const finishLayout = () =>
  ['data-laying-out', 'data-skips-cards'].forEach((name) => document.documentElement.removeAttribute(name));

/**
 * Lays the skipped blocks out one at a time, so that a phone stays ready for a tap. Its cards, whose height is known
 * closely enough, wait until they come near the screen. It runs as text in <head>, so it can use nothing from outside itself.
 */
export function layOutGradually() {
  const root = document.documentElement;
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A page that opens part way down needs true heights from the start, and so does a visitor who is about to scroll.
  if (location.hash || arrival?.type !== 'navigate') return;
  root.setAttribute('data-laying-out', '');
  root.setAttribute('data-skips-cards', '');
  const finish = () => root.removeAttribute('data-laying-out');
  for (const event of ['pointerdown', 'wheel', 'keydown']) addEventListener(event, finish, { once: true });

  const showCards = () => root.removeAttribute('data-skips-cards');
  addEventListener('popstate', showCards);
  addEventListener('click', ({ target }) => (target as Element).closest('a[href*="#"]') && showCards(), true);

  addEventListener('DOMContentLoaded', () => {
    const blocks = Array.from(document.querySelectorAll('[data-lazy-layout]'));
    const step = () => {
      blocks.shift()?.removeAttribute('data-lazy-layout');
      // Measuring lays it out in this short task. Otherwise the next frame would have many to do.
      root.getBoundingClientRect();
      if (blocks.length > 0) setTimeout(step);
      else finish();
    };
    setTimeout(step);
  });
}
