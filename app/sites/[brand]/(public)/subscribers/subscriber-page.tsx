import type { ReactNode } from 'react';
import { AlertsCard, AlertsPage } from '#components/alerts/alerts-page';
import { EmailForm } from '#components/alerts/email-form';
import { Link } from '#components/ui/link';
import type { Subscriber } from '#lib/domain/alerts/shapes';
import { SUBSCRIBE_PAGE } from '#lib/domain/alerts/subscription';
import { findSubscriber } from '#lib/server/alerts/queries';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';
import { requestLinkAction } from './actions';

type Props = BrandProps & {
  page: { title: string; path: string };
  /** Null when the link is missing or no good. */
  subscriberId: string | null;
  ledeWithoutLink: string;
  view(subscriber: Subscriber): { heading?: string; lede: string; children: ReactNode };
};

/** A page behind a subscriber's link. Without a good link it offers a new one, and once they have left it says so. */
export async function SubscriberPage({ params, page, subscriberId, ledeWithoutLink, view }: Props) {
  const [site, subscriber] = await Promise.all([getSite((await params).brand), findSubscriber(subscriberId)]);
  if (subscriber) return <AlertsPage {...{ site, page }} {...view(subscriber)} />;
  if (!subscriberId)
    return (
      <AlertsPage {...{ site, page }} lede={ledeWithoutLink}>
        <AlertsCard title="Get your link" text="It opens a page where you can change your alerts, or unsubscribe.">
          <EmailForm action={requestLinkAction} button="Send my link" />
        </AlertsCard>
      </AlertsPage>
    );
  return (
    <AlertsPage
      {...{ site, page }}
      heading="You are unsubscribed"
      lede={<span role="status">We will send no more alerts or digests, and your address is off our list.</span>}
    >
      <AlertsCard title="Still looking?" text="You can sign up again at any time.">
        <div className="flex flex-wrap gap-2">
          <Link href="/" className="button button-ink">
            Browse all spaces
          </Link>
          <Link href={SUBSCRIBE_PAGE} className="button">
            Sign up again
          </Link>
        </div>
      </AlertsCard>
    </AlertsPage>
  );
}
