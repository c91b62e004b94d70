import { AlertSettings } from '#components/alerts/alert-settings';
import { Form } from '#components/forms/form';
import { MANAGE_PAGE } from '#lib/domain/alerts/subscription';
import { subscriberToManage } from '#lib/server/alerts/links';
import { queryOf, type BrandProps, type QueryProps } from '../../../page-props';
import { privateMetadata } from '../../private-metadata';
import { changeAction } from '../actions';
import { SubscriberPage } from '../subscriber-page';

export const revalidate = 0;

const PAGE = { title: 'Your alerts', description: 'See and change the mail that we send you.', path: MANAGE_PAGE };

export const generateMetadata = privateMetadata(PAGE);

export default async function ManagePage(props: BrandProps & QueryProps) {
  const query = await queryOf(props);
  const token = query.get('token') ?? '';
  return (
    <SubscriberPage
      params={props.params}
      page={PAGE}
      subscriberId={subscriberToManage(token)}
      ledeWithoutLink={
        token ? 'This link has expired, or was cut short.' : 'You need no password, only a link from us.'
      }
      view={(subscriber) => ({
        heading: query.has('confirmed') ? 'You are signed up' : PAGE.title,
        lede: `We write to ${subscriber.email}, and each e-mail links back to this page.`,
        children: (
          <Form
            action={changeAction}
            fields={{ token }}
            worksWithoutScript
            report="above"
            className="grid grid-cols-1 gap-6"
          >
            <AlertSettings subscriber={subscriber} />
          </Form>
        ),
      })}
    />
  );
}
