'use client';

import { usePathname } from 'next/navigation';
import { ErrorFallback } from '#components/site/error-fallback';

const HOME = { title: 'Error loading spaces', message: 'Failed to load listings' };

// One for both, since each error.tsx is another script on every page under it.
export default function PublicError(props: { error: Error; retry(): void }) {
  return <ErrorFallback {...props} {...(usePathname() === '/' && HOME)} />;
}
