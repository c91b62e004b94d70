import type { ReactNode } from 'react';
import { SourceLine } from '#components/charts/source-line';
import { lotSource } from '#lib/domain/records/lot-credit';
import type { Parcel, StoredLot } from '#lib/domain/records/shapes';
import { cityLinks } from '#lib/domain/zoning/city-links';
import { floodNote, landmarkText, lotNotes, staleYear } from '#lib/domain/zoning/lot-notes';
import { parcelAnswers } from '#lib/domain/zoning/parcel-answers';
import type { Space } from '#lib/domain/zoning/space';
import { VERDICT_LABELS, type Verdict } from '#lib/domain/zoning/verdicts';
import { CitedNote, SectionLink } from './section-link';
import { WorkAnswer } from './work-answer';

const NO_PARCEL: Parcel = { lot: null, bbl: null, bin: null, statedZoning: null };

const COLORS: Record<Verdict, string> = {
  allowed: 'text-good',
  conditions: 'text-ink',
  'not-allowed': 'text-brick',
  unknown: 'text-muted',
};

const ANSWERS = [
  'flex flex-wrap gap-1.5 text-sm *:rounded-md *:border *:bg-surface *:open:basis-full *:open:border-edge',
  '[&_summary]:px-2.5 [&_summary]:py-1.5 [&_summary]:font-medium [&_summary]:hover:text-accent [&_[open]>summary]:font-bold',
  '[&_p]:px-2.5 [&_p]:pb-2',
].join(' ');

function zonedAs({ zoning_districts: districts, overlays, zoning }: StoredLot) {
  const names = districts?.join(' and ') ?? zoning;
  return (
    names &&
    `${districts && districts.length > 1 ? 'Split between' : 'Zoned'} ${names}${overlays?.length ? `, with a ${overlays.join(' and ')} overlay` : ''}.`
  );
}

function headingOf(verdict: Verdict, isInDoubt: boolean) {
  if (verdict === 'unknown') return 'Depends on the part of the lot';
  if (isInDoubt) return `${VERDICT_LABELS[verdict]} (unconfirmed)`;
  return `${VERDICT_LABELS[verdict]}${verdict === 'allowed' ? ', with no special permit' : ''}`;
}

function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="border-b py-2.5 sm:grid sm:grid-cols-[7rem_1fr] sm:gap-4">
      <dt className="font-semibold">{label}</dt>
      <dd className="space-y-1.5 text-muted">{children}</dd>
    </div>
  );
}

type Props = { parcel: Parcel | null; space?: Space; isSample: boolean; today: string };

export function ZoningSection({ parcel, space, isSample, today }: Props) {
  const { lot, bbl, bin } = parcel ?? NO_PARCEL;
  const { groups, doubt } = parcelAnswers(parcel ?? NO_PARCEL);
  const flood = lot && floodNote(lot, space);
  const oldYear = lot && staleYear(lot, today);
  const notes = lot && groups.length > 0 ? lotNotes(lot, space) : [];
  return (
    <section id="zoning" className="min-w-0">
      <h2 className="title-group mb-3">Can I do my work here?</h2>
      {lot && (
        <p className="mb-3">
          {lot.is_sample && <b className="text-brick">Sample lot, made up. </b>}
          {zonedAs(lot)}{' '}
          {oldYear && <b>This record is from {oldYear}, so its zoning and landmark status may have changed. </b>}
          {groups.length > 0 && 'Choose your work to see its rule.'}
        </p>
      )}
      {flood?.isAtRisk && (
        <p className="mb-4 border-l-4 border-brick bg-sunken px-3 py-2 text-sm">
          <b>In a flood zone.</b> {flood.text}
        </p>
      )}
      {doubt && (
        <p className="mb-3">
          <b>Unknown.</b>{' '}
          <CitedNote
            text={groups.length > 0 ? `${doubt.text} Below is what the general rules would say.` : doubt.text}
            section={doubt.section}
          />
        </p>
      )}
      {groups.map(({ verdict, answers }) => (
        <div key={verdict} className="mb-4">
          <h3 className={`mb-1.5 text-sm font-semibold ${doubt ? '' : COLORS[verdict]}`}>
            {headingOf(verdict, Boolean(doubt))}
          </h3>
          <div className={ANSWERS}>
            {answers.map((answer) => (
              <WorkAnswer key={answer.slug} label={answer.label} parts={answer.parts} space={space} />
            ))}
          </div>
        </div>
      ))}
      <dl className="mb-3 border-t text-sm">
        <Fact label="Before you sign">
          The certificate of occupancy and the lease also decide, so read both. An older use may lawfully continue where
          zoning would now bar it, as a rule until it has stopped for two years (<SectionLink section="52-61" />
          ).
        </Fact>
        <Fact label="Living here">Living in a commercial space is not allowed.</Fact>
        {notes.length > 0 && (
          <Fact label="On this lot">
            {notes.map((note) => (
              <p key={note.text}>
                <CitedNote {...note} />
              </p>
            ))}
          </Fact>
        )}
        {!flood?.isAtRisk && <Fact label="Flood zone">{flood?.text ?? 'Unknown.'}</Fact>}
        <Fact label="Landmark">{lot ? landmarkText(lot) : 'Unknown.'}</Fact>
      </dl>
      {!isSample && (
        <ul className="mb-2 flex flex-wrap gap-x-5 text-sm font-semibold">
          {cityLinks(lot?.bbl ?? bbl, bin).map(({ text, href }) => (
            <li key={href}>
              <a href={href} className="link inline-block py-1">
                {text}
              </a>
            </li>
          ))}
        </ul>
      )}
      {groups.length > 0 && (
        <p className="text-xs leading-relaxed text-muted">
          This site’s reading of the Zoning Resolution as amended in 2024. It is not legal advice.
        </p>
      )}
      {lot && <SourceLine source={lotSource(lot)} />}
    </section>
  );
}
