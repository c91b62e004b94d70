import type { ReactNode } from 'react';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { SUBSCRIBE_PAGE } from '#lib/domain/alerts/subscription';
import type { Site } from '#lib/domain/site/site';

type Props = {
  site: Site;
  page: { title: string; path: string };
  /** The page above it in the breadcrumbs. */
  section?: { name: string; path: string } | null;
  heading?: string;
  lede: ReactNode;
  children: ReactNode;
  /** Across the page, under both columns. */
  below?: ReactNode;
};

const ALERTS = { name: 'Alerts', path: SUBSCRIBE_PAGE };

export function AlertsPage({ site, page, section = ALERTS, heading = page.title, lede, children, below }: Props) {
  const own = page.path === section?.path ? [] : [{ name: page.title, path: page.path }];
  return (
    <div className="page">
      <Breadcrumbs site={site} crumbs={section ? [section, ...own] : own} />
      <div className="grid grid-cols-1 gap-x-16 gap-y-6 lg:mt-6 lg:grid-cols-[2fr_3fr]">
        <div>
          <h1 className="title-display">{heading}</h1>
          <p className="mt-3 max-w-md text-lg wrap-anywhere text-muted">{lede}</p>
        </div>
        <div className="grid grid-cols-1 content-start gap-6">{children}</div>
      </div>
      {below}
    </div>
  );
}

export function AlertsCard({ title, text, children }: { title: string; text?: ReactNode; children: ReactNode }) {
  return (
    <section className="rounded-md border bg-surface p-4 sm:p-6">
      <h2 className="title-group wrap-anywhere">{title}</h2>
      {text && <p className="mt-1 text-muted">{text}</p>}
      <div className="mt-4">{children}</div>
    </section>
  );
}
