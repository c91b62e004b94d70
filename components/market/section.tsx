import type { ReactNode } from 'react';
import { SourceLine } from '#components/charts/source-line';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Stats, type Stat } from '#components/ui/stats';
import type { Provenance } from '#lib/domain/market/provenance';

type Props = { id?: string; title: string; lede?: string; children: ReactNode };

export function Section({ id, title, lede, children }: Props) {
  return (
    <section id={id} className="grid grid-cols-1 gap-5">
      <div>
        <h2 className="title-section">{title}</h2>
        {lede && <p className="mt-1.5 max-w-3xl text-muted">{lede}</p>}
      </div>
      {children}
    </section>
  );
}

/** Two abreast. One left over takes the whole row. */
export function FigureGrid({ children }: { children: ReactNode }) {
  return <div className="grid grid-cols-1 gap-5 empty:hidden lg:grid-cols-2 lg:*:odd:last:col-span-2">{children}</div>;
}

export function SourcedStats({ stats, source, today }: { stats: Stat[]; source: Provenance; today?: string }) {
  return (
    <div data-figures className="grid grid-cols-1 gap-3">
      <Stats stats={stats} />
      <SourceLine {...{ source, today }} />
    </div>
  );
}

/** Stands where a figure would, and says what it takes to have one. */
export function Lacking({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="flex gap-3 self-start rounded-md border border-dashed border-edge p-4 sm:p-5">
      <Icon name="info" className="mt-0.5 text-lg text-brick" />
      <div className="min-w-0">
        <p className="font-bold">{title}</p>
        <p className="mt-0.5 max-w-2xl text-[0.9375rem] text-muted">{children}</p>
      </div>
    </div>
  );
}

export function MoreLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Link href={href} className="flex w-fit items-center gap-1.5 py-1 text-sm font-semibold hover:text-accent">
      {children} <Icon name="arrow-right" />
    </Link>
  );
}
