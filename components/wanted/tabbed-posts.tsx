import type { ReactNode } from 'react';
import { Tabs } from '#components/admin/tabs';
import { Pagination } from '#components/ui/pagination';
import { POSTS_ON_A_PAGE } from '#lib/domain/wanted/limits';

type Props = {
  path: string;
  labels: Record<string, string>;
  counts: Record<string, number>;
  tab: string;
  page: number;
  children: ReactNode;
};

export function TabbedPosts({ path, labels, counts, tab, page, children }: Props) {
  const tabs = Object.entries(labels).map(([name, label]) => ({
    label,
    href: `${path}?tab=${name}`,
    isCurrent: name === tab,
    count: counts[name],
  }));
  return (
    <>
      <Tabs label="Posts" tabs={tabs} />
      {children}
      <Pagination
        label="Pages"
        page={page}
        pageSize={POSTS_ON_A_PAGE}
        total={counts[tab] ?? 0}
        hrefOf={(number) => `${path}?tab=${tab}&page=${number}`}
      />
    </>
  );
}
