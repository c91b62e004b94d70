import clsx from 'clsx';
import Link from 'next/link';
import { Icon } from '#components/ui/icon';

type Props = { href: string; className?: string; children?: string };

export function SaveAlertLink({ href, className, children = 'Save as alert' }: Props) {
  return (
    <Link href={href} prefetch={false} rel="nofollow" className={clsx('button', className)}>
      <Icon name="bell" /> {children}
    </Link>
  );
}
