import type { ReactNode } from 'react';
import { Notice } from '#components/ui/notice';
import type { KnownShortlist } from '#lib/domain/shortlists/pages';

type Props = { title: string; known: KnownShortlist[]; children: ReactNode };

export function NoShortlist({ title, known, children }: Props) {
  const ways = [
    ...known.map(({ title: name, path }) => ({ label: `Open ${name}`, path })),
    { label: 'Browse spaces', path: '/#properties' },
  ];
  const actions = ways.map(({ label, path }) => (
    <a key={path} href={path} className="button wrap-anywhere">
      {label}
    </a>
  ));
  return (
    <Notice as="h1" icon="team" {...{ title, actions }}>
      {children}
    </Notice>
  );
}
