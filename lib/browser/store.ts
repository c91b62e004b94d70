import { useSyncExternalStore } from 'react';

/** A value that separate islands of a page share. The server always renders `initial`. */
export function createStore<T>(initial: T) {
  let value = initial;
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  /** Renders again only when what `select` picks changes. */
  const usePart = <Part>(select: (whole: T) => Part) =>
    useSyncExternalStore(
      subscribe,
      () => select(value),
      () => select(initial),
    );
  return {
    get: () => value,
    set(next: T) {
      value = next;
      for (const listener of listeners) listener();
    },
    useValue: () => usePart((whole) => whole),
    usePart,
  };
}
