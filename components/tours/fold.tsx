import type { ReactNode } from 'react';

export function Fold({ title, isOpen, children }: { title: string; isOpen?: boolean; children: ReactNode }) {
  return (
    <details open={isOpen} className="min-w-0">
      <summary className="link w-fit py-1.5 text-sm font-semibold">{title}</summary>
      <div className="pt-2">{children}</div>
    </details>
  );
}
