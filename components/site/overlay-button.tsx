'use client';

import type { ComponentProps } from 'react';
import { overlay, type Overlay } from '#lib/browser/overlays';

/** Opens a panel, or closes it when it is open. Without script it would do nothing, so it is hidden. */
export function OverlayButton({ opens, className, ...button }: ComponentProps<'button'> & { opens: Overlay }) {
  const isOpen = overlay.usePart((open) => open?.name === opens.name);
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      aria-expanded={isOpen}
      onClick={() => overlay.set(isOpen ? null : opens)}
      className={`noscript:hidden ${className}`}
      {...button}
    />
  );
}
