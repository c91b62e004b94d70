import { comparable } from './periods';
import type { Snapshot } from './shapes';
import { figureOf, ofPlace, rankBy, type Ranked } from './snapshots';
import type { Measure } from './measures';

const RANKING_LIMIT = 10;
const MAX_INSIGHTS = 6;
const HOT = { growthAbove: 5, limit: 3 };
const OPPORTUNITY = { vacancyAbove: 15, limit: 2 };
export const PREMIUM = { rentAbove: 80, limit: 2 };
const BEST_OPPORTUNITY = { rentBelow: 60, vacancyBelow: 20 };
const STRONG = { vacancyBelow: 15, occupancyAbove: 85 };

// An unknown figure meets no rule.
const above = (value: number | null, limit: number) => value !== null && value > limit;
const below = (value: number | null, limit: number) => value !== null && value < limit;

export type Insight = Ranked & { kind: keyof typeof INSIGHT_RULES };
type Rule = {
  label: string;
  rule: string;
  measure: Measure;
  limit: number;
  holds(figure: (measure: Measure) => number | null): boolean;
};

export const INSIGHT_RULES = {
  hot: {
    label: 'Hot',
    rule: `rent up over ${HOT.growthAbove}% in a year`,
    measure: 'rent_growth',
    limit: HOT.limit,
    holds: (figure) => above(figure('rent_growth'), HOT.growthAbove),
  },
  opportunity: {
    label: 'Opportunity',
    rule: `vacancy over ${OPPORTUNITY.vacancyAbove}%, with rent rising`,
    measure: 'vacancy_rate',
    limit: OPPORTUNITY.limit,
    holds: (figure) => above(figure('vacancy_rate'), OPPORTUNITY.vacancyAbove) && above(figure('rent_growth'), 0),
  },
  premium: {
    label: 'Premium',
    rule: `rent over $${PREMIUM.rentAbove} per sq ft`,
    measure: 'asking_rent',
    limit: PREMIUM.limit,
    holds: (figure) => above(figure('asking_rent'), PREMIUM.rentAbove),
  },
} satisfies Record<string, Rule>;

export const RANKING_RULES = {
  opportunities: {
    label: 'Best opportunities',
    rule: `rent under $${BEST_OPPORTUNITY.rentBelow} per sq ft and rising, with vacancy under ${BEST_OPPORTUNITY.vacancyBelow}%`,
    measure: 'rent_growth',
    limit: RANKING_LIMIT,
    holds: (figure) =>
      below(figure('asking_rent'), BEST_OPPORTUNITY.rentBelow) &&
      above(figure('rent_growth'), 0) &&
      below(figure('vacancy_rate'), BEST_OPPORTUNITY.vacancyBelow),
  },
  performers: {
    label: 'Strong performers',
    rule: `vacancy under ${STRONG.vacancyBelow}% and occupancy over ${STRONG.occupancyAbove}%`,
    measure: 'occupancy_rate',
    limit: RANKING_LIMIT,
    holds: (figure) =>
      below(figure('vacancy_rate'), STRONG.vacancyBelow) && above(figure('occupancy_rate'), STRONG.occupancyAbove),
  },
} satisfies Record<string, Rule>;

export function meeting(snapshots: Snapshot[], { holds, measure, limit }: Rule) {
  const recent = comparable(snapshots);
  return rankBy(recent, measure)
    .filter(({ snapshot }) => holds((wanted) => figureOf(ofPlace(recent, snapshot.neighborhood_slug), wanted)))
    .slice(0, limit);
}

export const insightsOf = (snapshots: Snapshot[]): Insight[] =>
  (Object.keys(INSIGHT_RULES) as Insight['kind'][])
    .flatMap((kind) => meeting(snapshots, INSIGHT_RULES[kind]).map((ranked) => ({ ...ranked, kind })))
    .slice(0, MAX_INSIGHTS);
