import { dateText } from '#lib/domain/format';
import { rideErrors, TIMETABLE } from '#lib/domain/transit/accuracy';

export function CommuteMethod() {
  const { trips, mean, ninetieth, largest } = rideErrors();
  return (
    <section>
      <h2 className="title-group mb-3">How the times are estimated</h2>
      <div className="prose">
        <p>
          A commute is the walk to a station, the wait, the rides and transfers, and the walk to the door. Rides are
          averaged over every minute from 7:30 to 8:30 on a weekday, in the MTA’s timetable for{' '}
          {dateText(TIMETABLE.from)} to {dateText(TIMETABLE.to)}. Walks are at 3 miles an hour and never cross a river.
          Someone who would get there sooner on foot is counted as walking.
        </p>
        <p>
          We checked {trips} single trips against the raw timetable. The estimate was off by {mean.toFixed(1)} minutes
          on average, by {ninetieth.toFixed(1)} or less in nine trips of ten, and by {largest.toFixed(1)} at worst. It
          depends on whether you just catch a train or just miss it.
        </p>
        <p>
          Delays and the stairs to the platform are not counted. Nor are buses, PATH, commuter rail or NYC Ferry, so
          times from places far from the subway run long. The Staten Island Ferry is counted. A space whose building is
          not on the map yet is timed to the center of its neighborhood, and says so.
        </p>
      </div>
    </section>
  );
}
