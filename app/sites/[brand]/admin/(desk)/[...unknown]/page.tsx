import { notFound } from 'next/navigation';
import { requireAdmin } from '#lib/server/admin/session';

export default async function UnknownAdminPage() {
  await requireAdmin();
  notFound();
}
