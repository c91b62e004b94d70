import { PAYMENT_CANCELED_PATH } from '#lib/domain/applications/application';
import { privateMetadata } from '../../private-metadata';

export const revalidate = 0;

export const generateMetadata = privateMetadata({
  title: 'Finish Your Application',
  description: 'Pay for a saved rental application, with nothing to type again.',
  path: PAYMENT_CANCELED_PATH,
});

export { OutcomePage as default } from '../outcome-page';
