import { notFound } from 'next/navigation';
import { requireMember } from '#lib/server/landlords/session';

export default async function UnknownWorkspacePage() {
  await requireMember();
  notFound();
}
