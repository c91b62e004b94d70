import { NoSuchPage } from '#components/admin/no-such-page';

export default function WorkspaceNotFound() {
  return <NoSuchPage href="/landlord" label="Go to Today" />;
}
