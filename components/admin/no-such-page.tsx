import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';

export function NoSuchPage({ href, label }: { href: string; label: string }) {
  return (
    <Notice
      as="h1"
      icon="compass"
      title="Oops! Page not found"
      actions={
        <Link href={href} className="button">
          {label}
        </Link>
      }
    >
      The address is wrong, or what was here has been deleted.
    </Notice>
  );
}
