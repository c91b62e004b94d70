import { Fragment } from 'react';
import { dateText } from '#lib/domain/format';
import { sectionsOf, type Reading } from '#lib/domain/zoning/district-answer';
import { warningFor, type Space } from '#lib/domain/zoning/space';
import { VERDICT_LABELS } from '#lib/domain/zoning/verdicts';
import type { Part } from '#lib/domain/zoning/zoning-verdict';
import { SectionLink } from './section-link';

function ReadingText({ reading, space }: { reading: Reading; space?: Space }) {
  const { as, use, group, verdict, conditions } = reading;
  const warnings = conditions.flatMap((condition) => warningFor(condition, space) ?? []).join(' ');
  return (
    <p>
      <b>{`${as}: ${VERDICT_LABELS[verdict].toLowerCase()}.`}</b>
      {[` Use group ${group}, ${use}.`, ...conditions.map(({ text }) => text)].join(' ')}
      {warnings && <b className="text-brick">{` ${warnings}`}</b>}
    </p>
  );
}

function Sources({ readings }: { readings: Reading[] }) {
  const [readOn] = readings.map((reading) => reading.readOn).sort();
  const cited = readings.flatMap(sectionsOf);
  return (
    readOn && (
      <p className="text-muted">
        {`Zoning Resolution, read ${dateText(readOn)}`}
        {[...new Set(cited)].flatMap((section) => [', ', <SectionLink key={section} section={section} />])}
      </p>
    )
  );
}

/** A kind of work, which opens on its rule. The list around it styles it, since a page has over twenty. */
export function WorkAnswer({ label, parts, space }: { label: string; parts: Part[]; space?: Space }) {
  return (
    <details name="zoning">
      <summary>{label}</summary>
      {parts.map(({ names, readings }) => (
        <Fragment key={names[0]}>
          {parts.length > 1 && <p className="border-t pt-2">{`In the part zoned ${names.join(' or ')}:`}</p>}
          {new Set(readings.map(({ verdict }) => verdict)).size > 1 && (
            <p>It depends on how the Department of Buildings classes your work.</p>
          )}
          {readings.map((reading) => (
            <ReadingText key={reading.as} reading={reading} space={space} />
          ))}
        </Fragment>
      ))}
      <Sources readings={parts.flatMap(({ readings }) => readings)} />
    </details>
  );
}
