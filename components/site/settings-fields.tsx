import { fieldsOf, type SettingSection } from '#lib/domain/site/setting-fields';
import { withDefaults, type SiteSettings } from '#lib/domain/site/site-settings';
import { SettingControl } from './setting-control';

type Props = { section: SettingSection; settings: SiteSettings; kept: Record<string, unknown> };

/** The controls of one section's form. */
export function SettingsFields({ section, settings, kept }: Props) {
  const defaults = withDefaults({});
  return fieldsOf(section).map(({ key, field }) => (
    <div key={key} id={key} className="scroll-mt-24 -outline-offset-2 outline-accent target:outline-2">
      <SettingControl name={key} field={field} value={settings[key]} fallback={kept[key] ?? defaults[key]} />
    </div>
  ));
}
