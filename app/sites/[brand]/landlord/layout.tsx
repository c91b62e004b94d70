import type { Metadata } from 'next';

export { default } from '../admin/layout';

export const revalidate = 0;
export const metadata: Metadata = {
  title: { default: 'Workspace', template: '%s | Workspace' },
  robots: { index: false, follow: false },
};
