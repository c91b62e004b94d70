import { AlertsCard } from '#components/alerts/alerts-page';
import { Form } from '#components/forms/form';
import { UNSUBSCRIBE_PAGE } from '#lib/domain/alerts/subscription';
import { subscriberToRemove } from '#lib/server/alerts/links';
import { queryOf, type BrandProps, type QueryProps } from '../../../page-props';
import { privateMetadata } from '../../private-metadata';
import { unsubscribeAction } from '../actions';
import { SubscriberPage } from '../subscriber-page';

export const revalidate = 0;

const PAGE = { title: 'Unsubscribe', description: 'Stop our alerts and the weekly digest.', path: UNSUBSCRIBE_PAGE };

export const generateMetadata = privateMetadata(PAGE);

/** Mail scanners open links, so only the button unsubscribes. */
export default async function UnsubscribePage(props: BrandProps & QueryProps) {
  const token = (await queryOf(props)).get('token') ?? '';
  return (
    <SubscriberPage
      params={props.params}
      page={PAGE}
      subscriberId={subscriberToRemove(token)}
      ledeWithoutLink={`${token ? 'This link was cut short. ' : ''}Use the link at the foot of any mail from us, or get a new one.`}
      view={({ email }) => ({
        lede: `Stop every alert and digest to ${email}.`,
        children: (
          <AlertsCard
            title="Stop all mail"
            text="To stop only some of it, use the link “Change your alerts” in the same mail."
          >
            <Form action={unsubscribeAction} fields={{ token }} worksWithoutScript report="above">
              <button className="button button-primary max-sm:w-full">Unsubscribe</button>
            </Form>
          </AlertsCard>
        ),
      })}
    />
  );
}
