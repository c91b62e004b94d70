'use client';

import { useEffect, type CSSProperties } from 'react';
import { toast, Toaster } from 'sonner';
import { waitingToasts, type Toast } from '#lib/browser/toasts';

const VISIBLE_TOASTS = 3;
const DURATION_MS = 4000;
const COLORS = {
  '--normal-bg': 'var(--color-ink)',
  '--normal-text': 'var(--color-paper)',
  '--normal-border': 'var(--color-edge)',
  '--border-radius': 'var(--radius-md)',
  fontFamily: 'inherit',
};

/** The errors that may still be showing. A success makes them out of date. */
const errors = new Set<string | number>();

function show({ kind, message, ...options }: Toast) {
  if (kind === 'success') {
    for (const id of errors) toast.dismiss(id);
    errors.clear();
  }
  const id = toast[kind](message, options);
  if (kind === 'error') errors.add(id);
}

export default function Toasts() {
  const waiting = waitingToasts.useValue();
  useEffect(() => {
    const due = waitingToasts.get() ?? [];
    if (due.length === 0) return;
    waitingToasts.set([]);
    const lastSuccess = due.findLastIndex(({ kind }) => kind === 'success');
    due.filter(({ kind }, index) => kind !== 'error' || index > lastSuccess).forEach(show);
  }, [waiting]);

  return (
    <Toaster
      position="top-center"
      visibleToasts={VISIBLE_TOASTS}
      duration={DURATION_MS}
      style={COLORS as CSSProperties}
      toastOptions={{ style: { fontSize: '0.9375rem' }, descriptionClassName: 'text-inherit!' }}
    />
  );
}
