import { GeneratorView } from '#components/articles/admin/generator-view';
import type { Kind } from '#lib/domain/articles/article';
import { readAngle } from '#lib/domain/articles/drafts/figure-tips';
import { requireAdmin } from '#lib/server/admin/session';
import { draftFromFigures, modelChoice } from '#lib/server/articles/draft-article';
import { queryOf, type BrandProps, type QueryProps } from '../../../page-props';
import { draftFromFiguresAction, draftFromTopicAction } from './actions';
import { orRefusal } from './or-refusal';

export const generatorPage = (kind: Kind) =>
  async function GeneratorPage(props: BrandProps & QueryProps) {
    await requireAdmin();
    const [{ brand }, query] = await Promise.all([props.params, queryOf(props)]);
    return (
      <GeneratorView
        kind={kind}
        choices={{ brand, place: query.get('place') ?? '', angle: readAngle(query.get('angle')) }}
        draft={await orRefusal(() => draftFromFigures(brand, kind, query))}
        model={modelChoice()}
        actions={{ fromFigures: draftFromFiguresAction, fromTopic: draftFromTopicAction }}
      />
    );
  };
