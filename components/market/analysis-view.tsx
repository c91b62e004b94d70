import { Figure } from '#components/charts/figure';
import { MAX_COMPARED, rankPlaces, type Analysis, type Yardstick } from '#lib/domain/market/analysis';
import type { Survey } from '#lib/domain/market/snapshots';
import { COMING_SOON } from '#lib/domain/market/vacancy';
import { NEIGHBORHOODS, type Neighborhood } from '#lib/domain/places/neighborhoods';
import type { Site } from '#lib/domain/site/site';
import { Choice, ChoiceForm, placeOptions, PublisherChoice } from './choices';
import { MarketPage } from './market-page';
import { BarFigure } from './plain-figures';
import { Lacking, Section } from './section';

const PATH = '/neighborhood-analysis';
const names = new Intl.ListFormat('en-US');

type RankingProps = { source: Analysis; yardstick: Yardstick; compared: Neighborhood[]; today: string };

function Ranking({ source, yardstick, compared, today }: RankingProps) {
  const { ranked, unranked } = rankPlaces(yardstick);
  const [first, last] = [ranked[0], ranked.at(-1)];
  const { heading, format } = yardstick;
  if (!first || !last || (first.value === 0 && last.value === 0))
    return <Lacking title={`${heading}: nothing to rank yet`}>{source.lacks}</Lacking>;

  const ends = first === last ? '' : `, and ${last.place.name} last, at ${format(last.value)}`;
  const places = [...ranked.map(({ place }) => place), ...unranked];
  return (
    <BarFigure
      title={`${first.place.name} ranks first, at ${format(first.value)}${ends}`}
      units={`${heading}, highest first. Those compared below are in color`}
      note={
        unranked.length > 0 && `${COMING_SOON} for ${names.format(unranked.map(({ name }) => name))}. ${source.lacks}`
      }
      source={source.provenance(
        ranked.map(({ place }) => place.slug),
        [yardstick],
      )}
      today={today}
      file={`neighborhoods-by-${yardstick.key}`}
      measure={yardstick}
      bars={ranked.map(({ place, value, rank }) => ({
        label: `${rank}. ${place.name}`,
        value,
        note: source.basis(place.slug, [yardstick]) ?? undefined,
        isHighlighted: compared.includes(place),
      }))}
      table={{
        columns: [{ heading: 'Neighborhood' }, { heading: 'Rank', format: String }, yardstick, { heading: 'Basis' }],
        rows: places.map(({ slug, name }, index) => [
          name,
          ranked[index]?.rank ?? null,
          yardstick.of(slug),
          source.basis(slug, [yardstick]),
        ]),
        links: places.map(({ slug }) => `/neighborhoods/${slug}`),
        missing: COMING_SOON,
      }}
    />
  );
}

function SideBySide({ source, compared, today }: Omit<RankingProps, 'yardstick'>) {
  const stated = source.yardsticks.filter(({ of }) => compared.some(({ slug }) => of(slug) !== null));
  const [lead] = stated;
  const [top] = lead ? rankPlaces(lead, compared).ranked : [];
  if (!lead || !top?.value) return <Lacking title={`${source.name}: nothing to compare yet`}>{source.lacks}</Lacking>;
  return (
    <Figure
      title={`${source.name}: ${top.place.name} ${compared.length > 1 ? 'is highest, at' : 'is at'} ${lead.format(top.value)}`}
      units={`${lead.heading}${stated.length > 1 ? ', with the source’s other figures' : ''}`}
      source={source.provenance(
        compared.map(({ slug }) => slug),
        stated,
      )}
      today={today}
      file="neighborhoods-compared"
      table={{
        columns: [{ heading: 'Neighborhood' }, ...stated, { heading: 'Basis' }],
        rows: compared.map(({ slug, name }) => [name, ...stated.map(({ of }) => of(slug)), source.basis(slug, stated)]),
        links: compared.map(({ slug }) => `/neighborhoods/${slug}`),
        missing: COMING_SOON,
        isSideBySide: true,
      }}
    />
  );
}

type Props = {
  site: Site;
  sources: Analysis[];
  surveys: Survey[];
  survey?: Survey;
  rank: string | null;
  compared: Neighborhood[];
};

export function AnalysisView({ site, sources, surveys, survey, rank, compared }: Props) {
  const { today } = site;
  const choices = sources.flatMap((source) => source.yardsticks.map((yardstick) => ({ source, yardstick })));
  const chosen = choices.find(({ yardstick }) => yardstick.key === rank) ?? choices[0];
  if (!chosen) return null;
  const ranking: [string, string][] = [['rank', chosen.yardstick.key]];
  if (survey && surveys.length > 1) ranking.push(['publisher', survey.publisher]);

  return (
    <MarketPage site={site} path={PATH}>
      <Section id="ranking" title="Rank them">
        <ChoiceForm action={PATH} submit="Rank" keeps={compared.map(({ slug }) => ['compare', slug])}>
          <Choice label="Rank by" name="rank" value={chosen.yardstick.key}>
            {sources.map(({ name, yardsticks }) => (
              <optgroup key={name} label={name}>
                {placeOptions(yardsticks.map(({ key, heading }) => ({ slug: key, name: heading })))}
              </optgroup>
            ))}
          </Choice>
          <PublisherChoice surveys={surveys} chosen={survey} />
          <a href="#compare" className="link order-last py-3 text-sm font-semibold">
            Compare up to four
          </a>
        </ChoiceForm>
        <Ranking {...chosen} {...{ compared, today }} />
      </Section>
      <Section id="compare" title="Compare side by side" lede="Each source has its own table.">
        <ChoiceForm action={PATH} submit="Compare" keeps={ranking}>
          {Array.from({ length: MAX_COMPARED }, (_, index) => (
            <Choice key={index} label={`Neighborhood ${index + 1}`} name="compare" value={compared[index]?.slug}>
              <option value="">None</option>
              {placeOptions(NEIGHBORHOODS)}
            </Choice>
          ))}
        </ChoiceForm>
        {sources.map((source) => (
          <SideBySide key={source.name} {...{ source, compared, today }} />
        ))}
      </Section>
    </MarketPage>
  );
}
