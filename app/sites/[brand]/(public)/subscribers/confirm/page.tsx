import { AlertsCard, AlertsPage } from '#components/alerts/alerts-page';
import { Form } from '#components/forms/form';
import { Link } from '#components/ui/link';
import { alertLabel } from '#lib/domain/alerts/saved-search';
import {
  CONFIRM_PAGE,
  DAYS_TO_CONFIRM,
  DIGEST_DAY,
  MANAGE_PAGE,
  SUBSCRIBE_PAGE,
} from '#lib/domain/alerts/subscription';
import { alertToConfirm } from '#lib/server/alerts/links';
import { findAlert } from '#lib/server/alerts/queries';
import { getSite } from '#lib/server/site/queries';
import { queryOf, type BrandProps, type QueryProps } from '../../../page-props';
import { privateMetadata } from '../../private-metadata';
import { confirmAction } from '../actions';

export const revalidate = 0;

const PAGE = { title: 'Confirm', description: 'Confirm that you want this mail from us.', path: CONFIRM_PAGE };

export const generateMetadata = privateMetadata(PAGE);

const TO_MANAGE = (
  <Link href={MANAGE_PAGE} className="link justify-self-start py-1 font-semibold">
    Get a link to all your alerts
  </Link>
);

/** Mail scanners open links, so only the button confirms. */
export default async function ConfirmPage(props: BrandProps & QueryProps) {
  const token = (await queryOf(props)).get('token') ?? '';
  const [site, found] = await Promise.all([getSite((await props.params).brand), findAlert(alertToConfirm(token))]);
  if (!found) {
    const lede = `A link to confirm works for ${DAYS_TO_CONFIRM} days, unless its alert is removed first.`;
    return (
      <AlertsPage site={site} page={PAGE} heading="This link has expired" lede={lede}>
        <AlertsCard title="Start again" text="We will send you a new link.">
          <Link href={SUBSCRIBE_PAGE} className="button button-ink">
            Sign up
          </Link>
        </AlertsCard>
        {TO_MANAGE}
      </AlertsPage>
    );
  }
  const { subscriber, alert } = found;
  return (
    <AlertsPage
      site={site}
      page={PAGE}
      heading={alert.confirmedAt ? 'Already confirmed' : 'One more step'}
      lede={
        alert.confirmedAt
          ? `This goes to ${subscriber.email}.`
          : `Press Confirm, and we will send this to ${subscriber.email}.`
      }
    >
      <AlertsCard
        title={alertLabel(alert)}
        text={alert.isDigest ? `New spaces across the city, each ${DIGEST_DAY}.` : 'New matches and price drops.'}
      >
        <Form action={confirmAction} fields={{ token }} worksWithoutScript report="above">
          <button className="button button-primary max-sm:w-full">
            {alert.confirmedAt ? 'See your alerts' : 'Confirm'}
          </button>
        </Form>
      </AlertsCard>
      {subscriber.confirmedAt && !alert.confirmedAt && TO_MANAGE}
    </AlertsPage>
  );
}
