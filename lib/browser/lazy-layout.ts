/** Spread on a block that is usually far down a page. The first paint then skips it. */
export const LAZY_LAYOUT = { 'data-lazy-layout': '', suppressHydrationWarning: true };

/** Gives every block its true height now, as scrolling to one needs. */
export const finishLayout = () => document.documentElement.removeAttribute('data-laying-out');

/**
 * Lays the skipped blocks out a few at a time, so that a phone stays ready for a tap.
 * It runs as text in <head>, so it can use nothing from outside itself.
 */
export function layOutGradually() {
  const BLOCKS_AT_A_TIME = 3;
  const root = document.documentElement;
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A page that opens part way down needs true heights from the start, and so does a visitor who is about to scroll.
  if (location.hash || arrival?.type !== 'navigate') return;
  root.setAttribute('data-laying-out', '');
  const finish = () => root.removeAttribute('data-laying-out');
  for (const event of ['pointerdown', 'wheel', 'keydown']) addEventListener(event, finish, { once: true });

  addEventListener('DOMContentLoaded', () => {
    const blocks = Array.from(document.querySelectorAll('[data-lazy-layout]'));
    const step = () => {
      const next = blocks.splice(0, BLOCKS_AT_A_TIME);
      next.forEach((block) => block.removeAttribute('data-lazy-layout'));
      // Measuring lays them out in this short task. Otherwise the next frame would have many to do.
      root.getBoundingClientRect();
      if (blocks.length > 0) setTimeout(step);
      else finish();
    };
    setTimeout(step);
  });
}
