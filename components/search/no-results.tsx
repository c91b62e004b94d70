import { SaveAlertLink } from '#components/alerts/save-alert-link';
import { OverlayButton } from '#components/site/overlay-button';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { POST_WANTED_PAGE } from '#lib/domain/wanted/pages';

type Props = { title: string; text: string; alertHref: string; isBrief?: boolean };

export function NoResults({ title, text, alertHref, isBrief }: Props) {
  const actions = (
    <>
      <SaveAlertLink href={alertHref} className="button-primary">
        Alert me when one is listed
      </SaveAlertLink>
      {/* It takes the same search as an alert does. */}
      <a href={alertHref.replace(/^[^?]*/, POST_WANTED_PAGE)} rel="nofollow" className="button">
        Ask landlords for it
      </a>
      {!isBrief && (
        <>
          <Link href="/" className="button button-ink">
            Browse all spaces
          </Link>
          <OverlayButton opens={{ name: 'contact' }} className="button">
            Tell us what you need
          </OverlayButton>
        </>
      )}
    </>
  );
  return (
    <Notice as="h2" icon="search" {...{ title, actions }}>
      {text}
    </Notice>
  );
}
