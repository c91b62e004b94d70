import type { ReactNode } from 'react';
import { LAZY_LAYOUT } from '#lib/browser/lazy-layout';
import { WHOLE_MARKET } from '#lib/domain/market/selection';
import type { MarketHistory, MarketReport, MarketSummary } from '#lib/domain/market/shapes';
import { rankBy } from '#lib/domain/market/snapshots';
import { vacancySurveys } from '#lib/domain/market/vacancy';
import type { Site } from '#lib/domain/site/site';
import { ListingsOutlook } from './forecast-view';
import { BoroughRents, ListedSpace } from './listing-figures';
import { FigureGrid, MoreLink, Section } from './section';
import { VacancyRanking } from './survey-figures';
import { Trend } from './trend-figures';

const TEASER_BARS = 4;

type TeaserProps = { id: string; title: string; href: string; more: string; children: ReactNode };

function Teaser({ id, title, href, more, children }: TeaserProps) {
  return (
    <section id={id} {...LAZY_LAYOUT} className="grid grid-cols-1 grid-rows-[auto_1fr] gap-1">
      <div className="flex min-h-7 flex-wrap items-center justify-between gap-x-4">
        <h3 className="eyebrow">{title}</h3>
        <MoreLink href={href}>{more}</MoreLink>
      </div>
      {children}
    </section>
  );
}

type Props = { site: Site; market: MarketSummary; report: MarketReport; history: MarketHistory };

export function Dashboard({ site, market, report, history }: Props) {
  const survey = vacancySurveys(report.snapshots).find(({ snapshots }) => rankBy(snapshots, 'vacancy_rate').length > 0);
  const trend = { site, history, selection: WHOLE_MARKET };
  return (
    <Section id="analytics" title="Market Analytics" lede="Free figures, each with its source, date and sample size.">
      <FigureGrid>
        <Teaser id="vacancy-rates" title="Vacancy Rates" href="/vacancy-rates" more="Every neighborhood">
          {survey ? (
            <VacancyRanking survey={survey} today={site.today} limit={TEASER_BARS} as="h4" />
          ) : (
            <ListedSpace {...{ site, market }} limit={TEASER_BARS} as="h4" />
          )}
        </Teaser>
        <Teaser id="check-comps" title="Comparable Analysis" href="/comparables" more="Check comps">
          <BoroughRents {...{ site, market }} as="h4" />
        </Teaser>
        <Teaser id="market-trends" title="Market Trends" href="/market-trends" more="By place and type">
          <Trend {...trend} of="rent" as="h4" />
        </Teaser>
        <Teaser
          id="predictive-analytics"
          title="Predictive Analytics"
          href="/predictive-analytics"
          more="Method and backtest"
        >
          <ListingsOutlook {...trend} isTeaser />
        </Teaser>
      </FigureGrid>
    </Section>
  );
}
