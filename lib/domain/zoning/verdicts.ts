// Plain data, which browsers may load.

/** Best first. The keys are stored with each lot. */
export const VERDICT_LABELS = {
  allowed: 'Allowed as of right',
  conditions: 'Allowed with conditions',
  'not-allowed': 'Not allowed',
  unknown: 'Unknown',
};
export type Verdict = keyof typeof VERDICT_LABELS;

export const VERDICTS: Verdict[] = ['allowed', 'conditions', 'not-allowed', 'unknown'];

/** A sentence, and the section of the Zoning Resolution that it rests on. */
export type Note = { text: string; section?: string };
