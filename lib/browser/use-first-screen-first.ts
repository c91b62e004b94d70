import { useDeferredValue, useMemo } from 'react';

/**
 * When a list changes, what fills the screen is drawn first, and the rest follows without holding up the paint.
 * A list that comes by Back is whole at once, so that the browser can scroll to any of it.
 */
export function useFirstScreenFirst<Item>(items: Item[]) {
  const settled = useDeferredValue(items);
  return useMemo(() => {
    if (settled === items) return items;
    const first = items.slice(0, innerWidth < 640 ? 2 : 6);
    // Out of sight, the old ones hold the page's height for that moment. Taking them away is work too.
    return first.length < items.length ? [...first, ...settled.slice(first.length)] : first;
  }, [items, settled]);
}
