import { startTransition, useDeferredValue, useEffect, useMemo, useState } from 'react';

const screenful = () => (innerWidth < 640 ? 2 : 6);
const STEP = 4;

/**
 * A new list, a part at a time: what fills the screen is painted first, and no later step holds up a tap.
 * A list that comes with its page, or by Back, is whole at once, so that the browser can scroll to any of it.
 */
export function useScreenfuls<Item>(items: Item[]) {
  const isUrgent = useDeferredValue(items) !== items;
  const [shown, setShown] = useState({ items, count: items.length });
  if (shown.items !== items) setShown({ items, count: isUrgent ? screenful() : items.length });

  useEffect(() => {
    if (shown.count >= shown.items.length) return;
    const more = () =>
      startTransition(() => setShown((now) => (now === shown ? { ...now, count: now.count + STEP } : now)));
    let timer: number;
    // A timer that is set in a frame runs after its paint.
    const frame = requestAnimationFrame(() => (timer = window.setTimeout(more)));
    return () => (cancelAnimationFrame(frame), clearTimeout(timer));
  }, [shown]);

  return useMemo(() => shown.items.slice(0, shown.count), [shown]);
}
