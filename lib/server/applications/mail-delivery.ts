import type { Application } from '#lib/domain/applications/application';
import { APPLICANT_MAILS, type Delivery } from '#lib/domain/applications/delivery';
import type { Client } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';

const decisionKey = ({ id, version }: Application) => `application-decision:${id}:${version}`;

function toDelivery(name: string, job: Row<'jobs'>): Delivery {
  const state = job.state === 'done' ? 'sent' : job.state === 'waiting' && job.last_error ? 'retrying' : job.state;
  return { name, state, problem: job.last_error, at: job.finished_at };
}

/** The decision's mail, and any other to the applicant that is in trouble. Sent mail is forgotten after some weeks. */
export async function readDeliveries(database: Client, application: Application) {
  const jobs = await resultOf(
    database.from('jobs').select().eq('kind', 'mail').like('key', `%:${application.id}%`).order('created_at'),
  );
  return jobs.flatMap((job) => {
    if (job.key === decisionKey(application)) return toDelivery('The decision', job);
    const name = APPLICANT_MAILS[job.key.split(':')[0] ?? ''];
    return name && job.state !== 'done' && job.last_error ? toDelivery(name, job) : [];
  });
}

/** Of a page of applications, the ids of those whose decision has not reached the mail server. */
export async function withUnsentDecision(database: Client, applications: Application[]) {
  const keys = applications.filter(({ decidedAt }) => decidedAt).map(decisionKey);
  if (keys.length === 0) return [];
  const jobs = await resultOf(database.from('jobs').select('key').in('key', keys).neq('state', 'done'));
  return jobs.map(({ key }) => key.split(':')[1]);
}
