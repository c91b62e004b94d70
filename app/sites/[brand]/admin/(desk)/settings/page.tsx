import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { Form } from '#components/forms/form';
import { SettingsFields } from '#components/site/settings-fields';
import { isSettingSection, SETTING_SECTIONS } from '#lib/domain/site/setting-fields';
import { requireAdmin } from '#lib/server/admin/session';
import { readSettingsSection } from '#lib/server/site/edit-settings';
import { getCatalogue } from '#lib/server/site/queries';
import type { QueryProps } from '../../../page-props';
import { saveSettingsAction } from './actions';
import { ClearSample } from './clear-sample';

export const metadata = { title: 'Settings' };

/** One section at a time, so that saving it cannot renew the version of another form that holds older values. */
export default async function SettingsPage({ searchParams }: QueryProps) {
  const { database } = await requireAdmin();
  const { section: asked } = await searchParams;
  const section = isSettingSection(asked) ? asked : 'features';
  const [{ settings, kept, version }, { isSample }] = await Promise.all([
    readSettingsSection(database, section),
    getCatalogue(),
  ]);
  const tabs = Object.entries(SETTING_SECTIONS).map(([name, label]) => ({
    label,
    href: `/admin/settings?section=${name}`,
    isCurrent: name === section,
  }));

  return (
    <div className="max-w-3xl">
      <PageHeader title="Settings">
        A change shows on the site as soon as you save it. Each tab is saved by itself.
      </PageHeader>
      <Tabs label="Kinds of setting" tabs={tabs} />
      <Form key={section} action={saveSettingsAction} fields={{ section, version }}>
        <div key={version} className="divide-y rounded-md border bg-surface *:px-4 *:py-3.5 sm:*:px-5">
          <SettingsFields {...{ section, settings, kept }} />
        </div>
        <button className="button button-primary mt-4">Save settings</button>
      </Form>
      {isSample && section === 'features' && (
        <section className="mt-10 border-t pt-6">
          <h2 className="title-group">Sample data</h2>
          <p className="mt-1 mb-3 text-muted">
            The site shows made-up spaces, buildings and market figures. Your first real import clears them, or you can
            do it now and leave the site empty until then.
          </p>
          <ClearSample />
        </section>
      )}
    </div>
  );
}
