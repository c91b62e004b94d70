import clsx from 'clsx';
import { Problem, type Report } from '#components/ui/form-state';

const BOX = 'rounded-md border p-3';
const PLACES = {
  below: 'mt-2',
  above: clsx(BOX, 'mb-2 outline-none'),
  // Over the Save bar of a long form.
  floating: clsx(BOX, 'sticky bottom-20 z-10 mt-2 bg-surface shadow-panel'),
};
export type ReportPlace = keyof typeof PLACES;

type Props = Report & { place: ReportPlace; done?: string; saysDone?: boolean };

/** What came of a form, where no field and no toast says it. */
export function FormReport({ place, done, saysDone, ...report }: Props) {
  const style = clsx('col-span-full basis-full', PLACES[place]);
  return (
    <>
      {report.problem && <Problem role="alert" className={clsx(style, 'border-brick')} {...report} />}
      {/* A screen reader announces only a region that was there before its text. */}
      {saysDone && (
        <p
          role="status"
          data-report={done && ''}
          className={done ? clsx(style, 'border-good text-sm font-medium wrap-anywhere text-good') : 'sr-only'}
        >
          {done}
        </p>
      )}
    </>
  );
}
