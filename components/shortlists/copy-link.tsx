'use client';

import { useRef } from 'react';
import { showToast } from '#lib/browser/toasts';

export function CopyLink({ label, url }: { label: string; url: string }) {
  const input = useRef<HTMLInputElement>(null);
  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      showToast('success', 'Link copied.');
    } catch {
      input.current?.focus();
      showToast('info', 'The link is selected. Please copy it by hand.');
    }
  }
  return (
    <div className="grid grid-cols-[1fr_auto] gap-2">
      <input
        ref={input}
        readOnly
        aria-label={label}
        value={url}
        onFocus={({ target }) => target.select()}
        className="input"
      />
      <button type="button" onClick={copy} className="button noscript:hidden">
        Copy<span className="sr-only"> {label}</span>
      </button>
    </div>
  );
}
