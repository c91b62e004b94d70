import { z } from 'zod';
import { STATUS_LABELS } from '#lib/domain/applications/application';
import { canAskStripe } from '#lib/gateways/stripe';
import { wordPatterns } from '#lib/gateways/supabase/containing';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireAdmin } from '#lib/server/admin/session';
import { ownMailWaitsUntil } from '#lib/server/mail/held-mail';
import { readApplication, withPayments } from './application-row';
import { readDeliveries, withUnsentDecision } from './mail-delivery';
import { whatOpens } from './reveal';
import { readStanding } from './standing';

const PAGE_SIZE = 50;
const OTHERS_SHOWN = 10;

/** Their tabs show only while something is in them. */
const TROUBLES = { attention: 'Refund owed', disputed: 'Dispute to answer' };
const VIEWS = { all: 'All', ...STATUS_LABELS, ...TROUBLES };

export async function listApplications(query: URLSearchParams, page: number) {
  const { database } = await requireAdmin();
  const text = (query.get('q') ?? '').slice(0, 200);
  const view = Object.keys(VIEWS).find((name) => name === query.get('view')) ?? 'all';
  const patterns = wordPatterns(text);

  const [rows, counts] = await Promise.all([
    resultOf(
      database.rpc('search_applications', { patterns, tab: view, skip: (page - 1) * PAGE_SIZE, take: PAGE_SIZE }),
    ),
    resultOf(database.rpc('count_applications', { patterns }), z.record(z.string(), z.number())),
  ]);
  const countOf = (name: string) => counts[name] ?? 0;
  const applications = await withPayments(database, rows);
  const untold = await withUnsentDecision(database, applications);
  return {
    applications: applications.map((one) => ({ ...one, isUntold: untold.includes(one.id) })),
    paging: { page, pageSize: PAGE_SIZE, total: countOf(view) },
    views: Object.entries(VIEWS)
      .map(([name, label]) => ({ name, label, count: countOf(name) }))
      .filter(({ name, count }) => !(name in TROUBLES) || count > 0 || name === view),
    view,
    text,
  };
}

export async function getApplication(id: string) {
  const { database } = await requireAdmin();
  const application = z.guid().safeParse(id).success ? await readApplication(database, id) : undefined;
  if (!application) return null;
  const [{ statement }, deliveries, opens, documents, others] = await Promise.all([
    readStanding(application),
    readDeliveries(database, application),
    whatOpens({ database }, id),
    resultOf(
      database
        .from('application_documents')
        .select('id, name, size, key_id')
        .eq('application_id', id)
        .order('created_at'),
    ),
    resultOf(
      database
        .from('applications')
        .select()
        .eq('email', application.answers.email?.toLowerCase() ?? '')
        .neq('id', id)
        .order('created_at', { ascending: false })
        .limit(OTHERS_SHOWN),
    ),
  ]);
  return {
    application,
    statement,
    deliveries,
    mailWaitsUntil: await ownMailWaitsUntil(),
    isIdentityReadable: opens.identity,
    documents: documents.map(({ key_id, ...document }) => ({ ...document, isReadable: opens.document(key_id) })),
    others: await withPayments(database, others),
    canAskStripe: canAskStripe(),
  };
}
