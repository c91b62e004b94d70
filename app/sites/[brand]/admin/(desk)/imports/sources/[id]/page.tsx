import type { Source } from '#lib/domain/imports/source';
import { requireAdmin } from '#lib/server/admin/session';
import { SourceScreen, type SourcePageProps } from '../../../../../_imports/source-screen';
import { ConfirmationSwitch } from '../../../confirmations/confirmation-switch';
import * as actions from '../../actions';

export const metadata = { title: 'Source' };

const more = ({ id, name, asksContacts }: Source) => (
  <div className="mt-8">
    <ConfirmationSwitch source={{ id, name, asks_contacts: asksContacts }} />
  </div>
);

export default async function SourcePage(page: SourcePageProps) {
  return <SourceScreen actor={await requireAdmin()} {...{ actions, page, more }} />;
}
