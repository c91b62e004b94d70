'use client';

import { Checkbox } from '#components/ui/checkbox';
import { useField } from '#components/ui/form-state';
import { DAYS, DEFAULT_WEEK, type Week } from '#lib/domain/brand/hours';

function Day({ day, span }: { day: string; span: Week[number] }) {
  const [opens, closes] = [useField(`${day}.opens`), useField(`${day}.closes`)];
  const [from, to] = span ?? DEFAULT_WEEK[0]!;
  const input =
    'input min-w-0 px-2 max-sm:[&::-webkit-calendar-picker-indicator]:hidden group-has-[[type=checkbox]:not(:checked)]:invisible';
  return (
    <div>
      <div className="group grid max-w-md grid-cols-[7.25rem_1fr_1fr] items-center gap-1.5">
        <Checkbox name={day} defaultChecked={span !== null}>
          {day}
        </Checkbox>
        <input type="time" aria-label={`${day} opens`} {...opens.control} defaultValue={from} className={input} />
        <input type="time" aria-label={`${day} closes`} {...closes.control} defaultValue={to} className={input} />
      </div>
      {opens.message}
      {closes.message}
    </div>
  );
}

export function HoursFields({ week = DEFAULT_WEEK }: { week?: Week }) {
  return (
    <div className="grid grid-cols-1 gap-1.5">
      {DAYS.map((day, index) => (
        <Day key={day} day={day} span={week[index] ?? null} />
      ))}
    </div>
  );
}
