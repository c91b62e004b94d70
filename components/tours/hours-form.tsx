import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { BareSelect, ChoiceField, Options, type Choices } from '#components/ui/field';
import { plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { hourText } from '#lib/domain/inquiries/tour-times';
import type { HostRules } from '#lib/domain/tours/shapes';
import { CLOCKS, LENGTHS, NOTICES, spanField, TRAVELS, WEEKDAYS } from '#lib/domain/tours/tour';
import { Fold } from './fold';

export const CLOCK_CHOICES: Choices = CLOCKS.map((clock) => [clock, hourText(clock)]);
const SUGGESTED = [1, 2, 3, 4, 5].map((day) => ({ day, from: '09:00', to: '17:00' }));

const amounts = (values: number[], unit: string): Choices =>
  values.map((value) => [String(value), value ? plural(value, unit) : 'None']);

function Week({ hours, span }: { hours: HostRules['hours']; span: number }) {
  return (
    <div className="grid grid-cols-[2.5rem_1fr_1fr] items-baseline gap-2">
      {WEEKDAYS.map((name, index) => {
        const day = index + 1;
        const { from = '', to = '17:00' } = hours.filter((open) => open.day === day)[span] ?? {};
        const label = span ? `${name}, second span` : name;
        return (
          <div key={name} className="contents [&:has([value='']:checked)_div+div_.input]:invisible">
            <span className="text-sm font-semibold">{name.slice(0, 3)}</span>
            <BareSelect name={spanField(day, span, 'from')} aria-label={`${label}: from`} defaultValue={from}>
              <Options choices={[['', span ? 'None' : 'No tours'], ...CLOCK_CHOICES]} />
            </BareSelect>
            <BareSelect name={spanField(day, span, 'to')} aria-label={`${label}: until`} defaultValue={to}>
              <Options choices={CLOCK_CHOICES} />
            </BareSelect>
          </div>
        );
      })}
    </div>
  );
}

export function HoursForm({ rules, action }: { rules: HostRules; action: FormAction }) {
  const { version, minutes, noticeHours, travelMinutes } = rules;
  const hours = version === 0 && rules.hours.length === 0 ? SUGGESTED : rules.hours;
  return (
    <Form key={version} action={action} fields={{ intent: 'hours', version }} className="grid grid-cols-1 gap-3">
      <Week hours={hours} span={0} />
      <Fold title="A second span, as after lunch" isOpen={new Set(hours.map(({ day }) => day)).size < hours.length}>
        <Week hours={hours} span={1} />
      </Fold>
      <div className="grid grid-cols-2 gap-3">
        <ChoiceField label="A tour lasts" name="minutes" choices={amounts(LENGTHS, 'minute')} defaultValue={minutes} />
        <ChoiceField
          label="Least notice"
          name="noticeHours"
          choices={amounts(NOTICES, 'hour')}
          defaultValue={noticeHours}
        />
      </div>
      <ChoiceField
        label="Travel between buildings"
        name="travelMinutes"
        choices={amounts(TRAVELS, 'minute')}
        defaultValue={travelMinutes}
      />
      <SubmitButton pending="Saving..." className="button button-primary w-fit">
        Save hours
      </SubmitButton>
    </Form>
  );
}
