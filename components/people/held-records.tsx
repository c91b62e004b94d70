import { Moment } from '#components/admin/moment';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { count } from '#lib/domain/format';
import type { Entry, Section } from '#lib/domain/people/describe';

const SHOWN_OF_A_KIND = 100;

function Held({ record: { at }, title, href, facts }: Entry) {
  return (
    <li className="py-3">
      <p className="flex flex-wrap items-baseline justify-between gap-x-4">
        {href ? (
          <Link href={href} className="link font-semibold">
            {title}
          </Link>
        ) : (
          <span className="font-semibold">{title}</span>
        )}
        <span className="text-muted">{at && <Moment at={at} />}</span>
      </p>
      {facts.length > 0 && (
        <dl className="mt-1.5 grid gap-1">
          {facts.map(({ label, text }, index) => (
            <div key={index} className="grid grid-cols-3 gap-x-4">
              <dt className="text-muted">{label}</dt>
              <dd className="col-span-2 whitespace-pre-line">{text}</dd>
            </div>
          ))}
        </dl>
      )}
    </li>
  );
}

/** Each kind of record, folded but for the first. */
export function HeldRecords({ sections }: { sections: Section[] }) {
  return (
    <div className="divide-y overflow-hidden rounded-md border bg-surface">
      {sections.map(({ kind, heading, entries }, place) => (
        <details key={kind} open={place === 0} className="group">
          <summary className="flex items-center gap-2 px-4 py-3 -outline-offset-2 hover:bg-paper">
            <Icon name="chevron-right" className="text-muted group-open:rotate-90" />
            <span className="mr-auto font-semibold">{heading}</span>{' '}
            <span className="text-muted">{count(entries.length)}</span>
          </summary>
          <ul className="divide-y border-t px-4 text-sm sm:pl-10">
            {entries.slice(0, SHOWN_OF_A_KIND).map((entry, index) => (
              <Held key={index} {...entry} />
            ))}
            {entries.length > SHOWN_OF_A_KIND && (
              <li className="py-3 text-muted">The export has the older ones too.</li>
            )}
          </ul>
        </details>
      ))}
    </div>
  );
}
