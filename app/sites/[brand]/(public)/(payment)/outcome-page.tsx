import { headers } from 'next/headers';
import { OutcomeView } from '#components/applications/outcome-view';
import { readPaymentOutcome } from '#lib/server/applications/payment-outcome';
import { getSite } from '#lib/server/site/queries';
import { queryOf, type BrandProps, type QueryProps } from '../../page-props';
import { addressAction, payAction } from './actions';

export async function OutcomePage(props: BrandProps & QueryProps) {
  const [site, outcome] = await Promise.all([
    getSite((await props.params).brand),
    readPaymentOutcome(await queryOf(props), await headers()),
  ]);
  return <OutcomeView {...{ site, outcome, payAction, addressAction }} />;
}
