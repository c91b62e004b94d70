import type { Parcel } from '#lib/domain/records/shapes';
import { USES } from '#lib/domain/uses/uses';
import { VERDICTS } from './verdicts';
import { unknownFor, zoningVerdict, type ZoningAnswer } from './zoning-verdict';

/** An admin who states other zoning than the city's knows of a change that the record lacks. */
function disagreement({ lot, statedZoning }: Parcel) {
  if (!lot || !statedZoning || statedZoning === lot.zoning) return null;
  return unknownFor({
    text: `This site lists the zoning as ${statedZoning}, which is not what the city’s record says.`,
  });
}

function agreedIn({ parts }: ZoningAnswer) {
  const [only, other] = new Set(parts.map(({ verdict }) => verdict));
  return only && !other ? only : 'unknown';
}

/**
 * Every kind of work, in groups by what the lot's districts say of it. `doubt` is why the answers are unknown, and any
 * groups are then only those districts' own rules.
 */
export function parcelAnswers(parcel: Parcel) {
  const answers = USES.map(({ slug, label }) => ({
    slug,
    label,
    ...(disagreement(parcel) ?? zoningVerdict(parcel.lot, slug)),
  }));
  const groups = VERDICTS.map((verdict) => ({
    verdict,
    answers: answers.filter((answer) => answer.parts.length > 0 && agreedIn(answer) === verdict),
  })).filter((group) => group.answers.length > 0);
  return { groups, doubt: answers[0]?.reason };
}
