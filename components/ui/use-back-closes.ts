import { useEffect, useEffectEvent } from 'react';

// An open dialog has a spare entry in the history, at the page's own address, for Back to take. Closing it in another
// way leaves that entry, since going back then would cancel a link that was just followed. So Back steps over it.
let spareAt: string | null = null;
let openDialogs = 0;

const isOnSpare = () => Boolean(history.state?.isSpare);

function stepOverSpare() {
  const hasLeftSpare = spareAt === location.href && !isOnSpare();
  spareAt = isOnSpare() ? location.href : null;
  if (hasLeftSpare && openDialogs === 0) history.back();
}

/** While its caller is mounted, the browser's Back calls `onClose` and stays on the page. */
export function useBackCloses(onClose: () => void) {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (!isOnSpare()) history.pushState({ ...history.state, isSpare: true }, '');
    spareAt = location.href;
    openDialogs++;
    const onBack = () => close();
    // It is added once, and so runs before any dialog has closed.
    addEventListener('popstate', stepOverSpare);
    addEventListener('popstate', onBack);
    return () => {
      openDialogs--;
      removeEventListener('popstate', onBack);
    };
  }, []);
}
