import { dateText } from '#lib/domain/format';
import { isStale, type Provenance } from '#lib/domain/market/provenance';

/** Names where a figure comes from. Given `today`, it also marks one that is stale. */
export function SourceLine({ source, today }: { source: Provenance; today?: string }) {
  const { name, date, sampleSize, isSample } = source;
  return (
    <p data-source className="text-xs leading-relaxed text-muted">
      {isSample && <b className="text-brick">Sample data. </b>}
      Source: {[name, date ? dateText(date) : 'undated', sampleSize].filter(Boolean).join(' · ')}
      {today && isStale(date, today) && <b className="text-ink"> · Stale: over 30 days old</b>}
    </p>
  );
}
