import type { ReactNode } from 'react';

export function Fold({ title, isOpen, children }: { title: string; isOpen?: boolean; children: ReactNode }) {
  return (
    <details open={isOpen} className="min-w-0">
      <summary className="w-fit cursor-pointer py-1.5 text-sm font-semibold hover:text-brick">{title}</summary>
      <div className="pt-2">{children}</div>
    </details>
  );
}
