import type { ReactNode } from 'react';
import { PageHeader } from '#components/admin/page-header';
import { ARTICLES_ADMIN } from '#lib/domain/articles/admin-paths';

/** The top of every page under the list of articles. */
export function ToolHeader(props: { title: string; actions?: ReactNode; children?: ReactNode }) {
  return <PageHeader back={{ href: ARTICLES_ADMIN, label: 'Articles and tips' }} {...props} />;
}
