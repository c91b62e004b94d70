import { useState, type ReactNode } from 'react';
import { Icon } from '#components/ui/icon';

type Props = { title: string; note?: string; given: number; children: ReactNode };

/** Folded until it is wanted, or has answers. */
export function OptionalPart({ title, note, given, children }: Props) {
  const [startsOpen] = useState(given > 0);
  return (
    <details open={startsOpen} data-part={title} className="group border-t">
      <summary className="flex min-h-14 cursor-pointer items-center gap-3 py-2.5">
        <span className="min-w-0 flex-1">
          <span className="block font-bold">{title}</span>
          <span className="block text-sm text-muted">{note}</span>
        </span>
        {given > 0 && <span className="text-sm whitespace-nowrap text-muted">{given} given</span>}
        <Icon name="chevron-down" className="shrink-0 group-open:rotate-180" />
      </summary>
      <div className="pt-1 pb-5">{children}</div>
    </details>
  );
}
