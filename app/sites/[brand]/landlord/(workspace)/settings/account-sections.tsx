import { PasswordSection } from '#components/landlords/password-section';
import { People } from '#components/landlords/people';
import type { Member } from '#lib/server/landlords/current-member';
import { hasPassword } from '#lib/server/landlords/passwords';
import { readPeople } from '#lib/server/landlords/people';
import { choosePasswordAction, inviteColleagueAction, removeColleagueAction } from './account-actions';

export async function Colleagues({ member }: { member: Member }) {
  const { id } = member.landlord;
  return (
    <People
      landlordId={id}
      people={await readPeople(member, id)}
      you={member.email}
      invite={inviteColleagueAction}
      remove={removeColleagueAction}
    />
  );
}

export async function OwnPassword({ member }: { member: Member }) {
  return <PasswordSection email={member.email} hasPassword={await hasPassword(member)} action={choosePasswordAction} />;
}
