import { Tabs } from '#components/admin/tabs';
import { Form } from '#components/forms/form';
import { TextField } from '#components/ui/field';
import { plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { runPath, type SurveyedRun } from '#lib/domain/imports/run';
import { MAX_SOURCE_NAME } from '#lib/domain/imports/source-name';
import { ScheduleField } from './schedule-field';
import { ColumnChoices } from './column-choices';
import { DefaultFields } from './default-fields';
import { Section, Warning } from './section';

type Props = {
  run: SurveyedRun;
  tabName: string | null;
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
  return `The sheet becomes this landlord’s own source.${earlier && ` To replace their earlier sheet, give its name: ${earlier}.`}`;
}

export function ColumnsStep(props: Props) {
  const { run, tabName, action } = props;
  const tab = run.survey.find(({ name }) => name === (tabName ?? run.options.tab)) ?? run.survey[0];
  if (!tab) return null;
  const tabs = run.survey.map(({ name, rowCount }) => ({
    label: name ?? '',
    count: rowCount,
    href: `${runPath(run.id)}?${new URLSearchParams({ step: 'columns', tab: name ?? '' })}`,
    isCurrent: name === tab.name,
  }));

  return (
    <>
      {run.cause && <Warning title="This sheet could not be imported as it was set up">{run.cause}</Warning>}
      {tabs.length > 1 && <Tabs label="Tabs of the workbook" tabs={tabs} />}
      <Form key={tab.name} action={action} fields={{ id: run.id, revision: run.revision, tab: tab.name ?? '' }}>
        <Section
          title="What each column holds"
          note={`${plural(tab.rowCount, 'row')} under the headings in row ${tab.headingRow}. Check each suggestion against its examples. Only the street address is required.`}
        >
          <ColumnChoices tab={tab} options={run.options} />
        </Section>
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
