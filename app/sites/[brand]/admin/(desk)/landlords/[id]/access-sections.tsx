import { GivenSources } from '#components/landlords/given-sources';
import { LandlordForm } from '#components/landlords/landlord-form';
import { People } from '#components/landlords/people';
import type { Admin } from '#lib/server/admin/current-admin';
import { readPeople } from '#lib/server/landlords/people';
import { readSourceChoices, type Landlord } from '#lib/server/landlords/queries';
import {
  editLandlordAction,
  giveSourceAction,
  inviteMemberAction,
  removeMemberAction,
  takeBackSourceAction,
} from '../actions';

export async function AccessSections({ admin, landlord }: { admin: Admin; landlord: Landlord }) {
  const { id } = landlord;
  const [people, sources] = await Promise.all([readPeople(admin, id), readSourceChoices(admin, id)]);
  return (
    <>
      <People landlordId={id} people={people} invite={inviteMemberAction} remove={removeMemberAction} />
      <GivenSources landlordId={id} {...sources} give={giveSourceAction} takeBack={takeBackSourceAction} />
      <LandlordForm landlord={landlord} action={editLandlordAction} />
    </>
  );
}
