import type { ReactNode } from 'react';
import { Wordmark } from '#components/site/wordmark';
import { Link } from '#components/ui/link';
import type { Mark } from '#lib/domain/brand/look';

type Props = { mark: Mark; title: string; link: { href: string; label: string }; children: ReactNode };

/** The page around signing in and resetting a password. */
export function AccountScreen({ mark, title, link, children }: Props) {
  return (
    <main className="m-auto grid w-full grid-cols-1 max-w-sm gap-6 px-4 py-12">
      <Link href="/">
        <Wordmark {...mark} />
      </Link>
      <h1 className="title-section wrap-anywhere">{title}</h1>
      {children}
      <Link href={link.href} className="link w-fit py-1 text-sm">
        {link.label}
      </Link>
    </main>
  );
}
