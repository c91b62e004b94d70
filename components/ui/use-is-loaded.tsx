import { useSyncExternalStore } from 'react';

const neverChanges = () => () => {};

/** False on the server and while hydrating, and true once the page's script runs. */
export const useIsLoaded = () =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
