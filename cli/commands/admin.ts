import { Refusal } from '#lib/domain/refusal';
import { settings } from '#lib/gateways/settings';
import { addAdmin, listAdmins, randomPassword, removeAdmin } from '#lib/server/admin/accounts';
import { withDatabase } from './with-database';

export async function list() {
  for (const email of await withDatabase(listAdmins)) console.log(email);
}

async function setUp(email: string, shouldExist: boolean) {
  const { ADMIN_PASSWORD } = settings();
  const password = ADMIN_PASSWORD ?? randomPassword();
  await withDatabase(async () => {
    if ((await listAdmins()).includes(email.toLowerCase()) !== shouldExist) {
      throw new Refusal(`${email} is ${shouldExist ? 'not' : 'already'} an admin.`);
    }
    await addAdmin(email, password);
  });
  console.log(`${email} signs in with ${ADMIN_PASSWORD ? 'the value of ADMIN_PASSWORD' : `the password ${password}`}`);
}

export const add = (email: string) => setUp(email, false);
export const newPassword = (email: string) => setUp(email, true);

export async function remove(email: string) {
  await withDatabase(() => removeAdmin(email));
  console.log(`${email} is no longer an admin.`);
}
