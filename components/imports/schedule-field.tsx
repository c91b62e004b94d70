import { ChoiceField } from '#components/ui/field';
import { SCHEDULES } from '#lib/domain/imports/schedule';

const CHOICES = SCHEDULES.map(({ minutes, label }) => [String(minutes ?? ''), label] as const);

export function ScheduleField({ minutes }: { minutes: number | null }) {
  return <ChoiceField label="Sync" name="syncMinutes" choices={CHOICES} defaultValue={minutes ?? ''} />;
}
