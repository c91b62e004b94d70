import type { Parcel } from '#lib/domain/records/shapes';
import { USES } from '#lib/domain/uses/uses';
import { VERDICTS } from './verdicts';
import { zoningVerdict, type ZoningAnswer } from './zoning-verdict';

/** An admin who states other zoning than the city's knows of a change that the record lacks. */
function disagreement({ lot, statedZoning }: Parcel): ZoningAnswer | null {
  if (!lot || !statedZoning || statedZoning === lot.zoning) return null;
  const text = `This site lists the zoning as ${statedZoning}, which is not what the city’s record says.`;
  return { verdict: 'unknown', reason: { text } };
}

/**
 * Every kind of work, in groups by what the district says of it. `doubt` is why some or all answers are unknown, and
 * `isUnconfirmed` says that the groups are then only the district's rules.
 */
export function parcelAnswers(parcel: Parcel) {
  const answers = USES.map(({ slug, label }) => ({
    slug,
    label,
    ...(disagreement(parcel) ?? zoningVerdict(parcel.lot, slug)),
  }));
  const groups = VERDICTS.map((verdict) => ({
    verdict,
    answers: answers.filter(({ district }) => (district?.verdict ?? 'unknown') === verdict),
  })).filter((group) => group.answers.length > 0);
  const unconfirmed = answers.find(({ district, reason }) => district && reason);
  const hasAnswers = answers.some(({ district }) => district);
  return {
    groups: hasAnswers ? groups : [],
    doubt: hasAnswers ? unconfirmed?.reason : answers[0]?.reason,
    isUnconfirmed: Boolean(unconfirmed),
  };
}
