import { LiveForm } from '#components/costs/live-form';
import { NumberInput } from '#components/costs/number-input';
import { Choice } from '#components/records/records-form';
import {
  FLOOR_SHARES,
  ROOMS,
  TEAM_FIELDS,
  WORK_STYLES,
  type RoomName,
  type Team,
} from '#lib/domain/calculator/space-needs';
import { LOSS_FACTOR, SQ_FT_PER_PERSON } from '#lib/domain/costs/rates';
import { percentText } from '#lib/domain/costs/wording';
import { sizeText } from '#lib/domain/listings/wording';
import { BOROUGHS } from '#lib/domain/places/boroughs';

type ChoicesProps<Value extends string> = {
  legend: string;
  name: string;
  labels: Record<Value, string>;
  chosen: Value;
  noteOf(value: Value): string;
};

function Choices<Value extends string>({ legend, name, labels, chosen, noteOf }: ChoicesProps<Value>) {
  return (
    <fieldset>
      <legend className="mb-1 text-sm font-semibold">{legend}</legend>
      <div className="divide-y rounded-md border border-edge">
        {(Object.keys(labels) as Value[]).map((value) => (
          <label
            key={value}
            className="flex min-h-11 cursor-pointer items-center gap-2.5 px-3 has-checked:font-semibold"
          >
            <input type="radio" {...{ name, value }} defaultChecked={value === chosen} className="checkbox" />
            {labels[value]} <span className="ml-auto text-right text-xs font-normal text-muted">{noteOf(value)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function TeamForm({ team, rentable }: { team: Team; rentable: number }) {
  return (
    <LiveForm
      action="/space-calculator"
      label="Your team"
      className="flex flex-col gap-4 rounded-md border bg-surface p-4 sm:p-5"
    >
      {/* On a phone the answer is below the form, so it also rides above the fields. */}
      <a href="#area" className="button button-ink sticky top-16 z-[1] justify-between lg:hidden">
        About {sizeText(rentable)} <span className="text-sm font-normal">See budget and spaces</span>
      </a>
      <div className="grid grid-cols-2 gap-3">
        <NumberInput name="people" field={TEAM_FIELDS.people} value={team.people} />
        <NumberInput name="days" field={TEAM_FIELDS.days} value={team.days} />
      </div>
      <Choices
        legend="Work style"
        name="style"
        labels={WORK_STYLES}
        chosen={team.style}
        noteOf={(style) => `${SQ_FT_PER_PERSON[style].low}–${SQ_FT_PER_PERSON[style].high} sq ft each`}
      />
      <fieldset className="grid grid-cols-2 gap-3">
        <legend className="eyebrow mb-2">Shared rooms</legend>
        {(Object.keys(ROOMS) as RoomName[]).map((name) => (
          <NumberInput
            key={name}
            name={name}
            field={ROOMS[name]}
            value={team[name]}
            hint={`${ROOMS[name].width} × ${ROOMS[name].depth} ft each`}
          />
        ))}
      </fieldset>
      <Choices
        legend="You would rent"
        name="floor"
        labels={FLOOR_SHARES}
        chosen={team.floor}
        noteOf={(floor) => `${percentText(LOSS_FACTOR[floor])} loss factor`}
      />
      <div className="grid grid-cols-2 items-end gap-3">
        <Choice
          name="borough"
          label="Borough"
          chosen={team.borough}
          blank="Any"
          choices={BOROUGHS.map(({ slug, name }) => [slug, name])}
        />
        <NumberInput name="budget" field={TEAM_FIELDS.budget} value={team.budget} placeholder="No limit" />
      </div>
      <button className="button button-primary hidden noscript:inline-flex">Calculate</button>
    </LiveForm>
  );
}
