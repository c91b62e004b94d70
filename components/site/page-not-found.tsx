import { Link } from '#components/ui/link';

export function PageNotFound() {
  return (
    <div className="page py-16 lg:py-28">
      <p className="eyebrow">404</p>
      <h1 className="title-display mt-2">Oops! Page not found</h1>
      <p className="mt-4 max-w-md text-lg text-muted">
        The address may be mistyped, or the page may have been removed.
      </p>
      <div className="mt-7 flex flex-wrap gap-3">
        <Link href="/" className="button button-primary">
          Return to Home
        </Link>
        <Link href="/neighborhoods" className="button">
          Browse neighborhoods
        </Link>
      </div>
    </div>
  );
}
