import { Form } from '#components/forms/form';
import { TextField } from '#components/ui/field';
import { plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { savedFor } from '#lib/domain/imports/plan-tabs';
import type { SurveyedRun } from '#lib/domain/imports/run';
import { MAX_SOURCE_NAME } from '#lib/domain/imports/source-name';
import { groupTabs, type TabGroup } from '#lib/domain/imports/tab-choices';
import { namesGoogleTab } from '#lib/domain/sheets/sheet-link';
import { ScheduleField } from './schedule-field';
import { ColumnChoices } from './column-choices';
import { DefaultFields } from './default-fields';
import { Section, Warning } from './section';
import { TabChoices } from './tab-choices';

const TABS_NAMED = 4;

type Props = {
  run: SurveyedRun;
  isReplacing: boolean;
  landlordsSources: string[];
  action: FormAction;
};

function nameNote({ run, isReplacing, landlordsSources }: Props) {
  if (!run.submissionId) {
    return isReplacing
      ? 'A source has this name already, so this sheet replaces what it said before. Give another name to keep both.'
      : 'A later sheet under the same name replaces this one: spaces that have left it are withdrawn.';
  }
  const earlier = landlordsSources.map((name) => `‘${name}’`).join(' or ');
  if (isReplacing)
    return 'This landlord sent a sheet of these buildings before, and this one updates it. Give another name to keep both.';
  return `The sheet becomes this landlord’s own source.${earlier && ` To replace their earlier sheet, give its name: ${earlier}.`}`;
}

function GroupColumns({ group, run }: { group: TabGroup; run: SurveyedRun }) {
  const { merged, tabs, prefix } = group;
  const names = tabs
    .slice(0, TABS_NAMED)
    .map(({ name }) => `‘${name}’`)
    .join(', ');
  const more = tabs.length > TABS_NAMED ? ` and ${plural(tabs.length - TABS_NAMED, 'more tab')}` : '';
  const own = tabs.map(({ name }) => savedFor(name ?? '', run.options)).find((choice) => choice?.columns);
  const options = merged.name === null ? run.options : { ...run.options, map: own?.map ?? {}, columns: own?.columns };
  const choices = <ColumnChoices tab={merged} {...{ options, prefix }} />;
  if (run.survey.length > 1 && !own && tabs.every(({ plan }) => plan.use === 'left-out')) {
    return (
      <details className="mt-6">
        <summary className="mb-2 min-h-6 cursor-pointer font-semibold wrap-anywhere">
          Columns of {names + more}, if you choose to read {tabs.length > 1 ? 'them' : 'it'}
        </summary>
        {choices}
      </details>
    );
  }
  return (
    <Section
      title={run.survey.length > 1 ? `What each column holds in ${names + more}` : 'What each column holds'}
      note={`${plural(merged.rowCount, 'row')} under the headings in row ${merged.headingRow}. Check each suggestion against its examples. Only the street address is required.`}
    >
      {choices}
    </Section>
  );
}

export function ColumnsStep(props: Props) {
  const { run, action } = props;
  const hasTabsToChoose =
    run.survey.length > 1 ||
    run.survey.some(({ plan }) => plan.address || plan.place || !['read', 'left-out'].includes(plan.use));
  return (
    <>
      {run.cause && <Warning title="This sheet could not be imported as it was set up">{run.cause}</Warning>}
      {namesGoogleTab(run.sourceUrl) && (
        <p className="mb-4 text-[0.9375rem]">
          This link is to one tab. To read every tab of the Google Sheet, use the link from its Share button.
        </p>
      )}
      <Form action={action} fields={{ id: run.id, revision: run.revision }}>
        {hasTabsToChoose && (
          <Section title="Tabs" note="Those that are read make one list. Leased spaces show no rent or contact.">
            <TabChoices survey={run.survey} chosen={run.options.tabs} />
          </Section>
        )}
        {groupTabs(run.survey).map((group) => (
          <GroupColumns key={group.prefix} {...{ group, run }} />
        ))}
        <Section title="Defaults" note="Each is used wherever its cell is empty or the sheet has no such column.">
          <DefaultFields set={run.options.set} />
        </Section>
        <Section title="Save as a source" note={nameNote(props)}>
          <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
            <TextField label="Source name" name="name" defaultValue={run.sourceName} maxLength={MAX_SOURCE_NAME} />
            {run.sourceUrl && <ScheduleField minutes={run.syncMinutes} />}
          </div>
        </Section>
        <div className="mt-6 flex flex-wrap items-center gap-x-4 gap-y-2">
          <button className="button button-primary">Preview changes</button>
          <p className="text-sm text-muted">Nothing on the site changes yet.</p>
        </div>
      </Form>
    </>
  );
}
