import { randomUUID } from 'node:crypto';
import { joinBackend } from '#cli/backend/join';
import { runSql } from '#cli/backend/run-sql';
import { ADMIN } from './site';

/** A new landlord with one member. `sources` names those that it is given. */
export async function addLandlord(site, { name = 'Canal Lofts', isReviewed = true, sources = [] } = {}) {
  const account = { email: `${randomUUID().slice(0, 8)}@landlord.test`, password: ADMIN.password };
  const { env, leave } = await joinBackend(process.cwd(), site.env.DATA_DIR);
  try {
    const headers = { apikey: env.SUPABASE_SECRET_KEY };
    await fetch(`${env.SUPABASE_URL}/auth/v1/admin/users`, { method: 'POST', headers, body: JSON.stringify(account) });
    const [{ id }] = await runSql(
      env,
      `with landlord as (insert into landlords (name, is_reviewed) values ($1, $2) returning id)
       insert into landlord_members (user_id, landlord_id, email)
       select users.id, landlord.id, email from auth.users, landlord where email = $3 returning landlord_id as id`,
      [name, isReviewed, account.email],
    );
    for (const source of sources)
      await runSql(env, 'update sources set landlord_id = $1 where name = $2', [id, source]);
    return { id, name, ...account };
  } finally {
    await leave();
  }
}

/** Signs in with `landlord`'s password, or else as a new landlord that it describes, and waits for the workspace. */
export async function signInAsLandlord(page, site, landlord = {}) {
  const member = landlord.password ? landlord : await addLandlord(site, landlord);
  await page.goto(`${site.url}/landlord/sign-in`);
  await page.getByLabel('Email').fill(member.email);
  await page.getByLabel('Password').fill(member.password);
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
  await page.waitForURL(`${site.url}/landlord`);
  return member;
}
