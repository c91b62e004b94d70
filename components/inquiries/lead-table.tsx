import clsx from 'clsx';
import { AdminTable, type Column } from '#components/admin/admin-table';
import { Moment } from '#components/admin/moment';
import { Link } from '#components/ui/link';
import { KIND_LABELS } from '#lib/domain/inquiries/inquiry';
import { LEAD_STATUSES, leadPath, type Lead } from '#lib/domain/inquiries/lead';
import { topicOf } from '#lib/domain/inquiries/mails';

const EXCERPT_LENGTH = 160;

type Row = Lead & { isWaiting: boolean };

const COLUMNS: Column<Row>[] = [
  {
    heading: 'From',
    cell: (lead) => (
      <>
        <Link href={leadPath(lead.id)} className="link block py-0.5 font-semibold wrap-anywhere">
          {lead.name}
        </Link>
        <span className="text-muted wrap-anywhere max-md:hidden">{lead.email}</span>
        <span className="text-xs text-muted md:hidden">
          <Moment at={lead.createdAt} />
        </span>
      </>
    ),
  },
  {
    heading: 'About',
    cell: (lead) => (
      <div className="max-w-md wrap-anywhere">
        {[KIND_LABELS[lead.kind], topicOf(lead) ?? lead.company].filter(Boolean).join(' · ')}
        <span className="line-clamp-1 text-muted">{[...(lead.notes ?? '')].slice(0, EXCERPT_LENGTH).join('')}</span>
      </div>
    ),
  },
  {
    heading: 'Status',
    cell: ({ status, isWaiting }) => (
      <span className={clsx(status === 'new' ? 'font-semibold text-brick' : 'text-muted')}>
        {LEAD_STATUSES[status]}
        {isWaiting && status !== 'new' && <span className="block font-semibold text-brick">Unanswered</span>}
      </span>
    ),
  },
  { heading: 'Received', cell: (lead) => <Moment at={lead.createdAt} />, isNumber: true, isMinor: true },
];

export function LeadTable({ leads }: { leads: Row[] }) {
  return <AdminTable label="Leads" rows={leads} columns={COLUMNS} keyOf={(lead) => lead.id} />;
}
