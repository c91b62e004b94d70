'use client';

import type { ReactNode } from 'react';
import { Icon } from '#components/ui/icon';

/** A native popover: it opens without script, and closes on Escape or a click elsewhere. */
export function HeaderMenu({ label, children }: { label: string; children: ReactNode }) {
  const id = `menu-${label.toLowerCase().replaceAll(' ', '-')}`;
  return (
    <>
      <button type="button" popoverTarget={id} className="header-link has-[+:popover-open]:text-accent">
        {label} <Icon name="chevron-down" className="text-xs" />
      </button>
      <div
        id={id}
        popover="auto"
        onClick={({ target, currentTarget }) => (target as Element).closest('a') && currentTarget.hidePopover()}
        className="top-header bottom-auto max-h-[80dvh] w-full border-y bg-paper text-ink shadow-panel"
      >
        <div className="page py-7">{children}</div>
      </div>
    </>
  );
}
