import clsx from 'clsx';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';

type Props = { href: string; className?: string; children?: string };

export function SaveAlertLink({ href, className, children = 'Save as alert' }: Props) {
  return (
    <Link href={href} rel="nofollow" className={clsx('button', className)}>
      <Icon name="bell" /> {children}
    </Link>
  );
}
