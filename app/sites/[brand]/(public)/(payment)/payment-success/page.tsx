import { PAYMENT_SUCCESS_PATH } from '#lib/domain/applications/application';
import { privateMetadata } from '../../private-metadata';

export const revalidate = 0;

export const generateMetadata = privateMetadata({
  title: 'Payment Status',
  description: 'Where the payment for your rental application stands.',
  path: PAYMENT_SUCCESS_PATH,
});

export { OutcomePage as default } from '../outcome-page';
