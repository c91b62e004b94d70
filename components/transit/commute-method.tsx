import { dateText } from '#lib/domain/format';
import { rideErrors } from '#lib/domain/transit/accuracy';
import { EARLY_MINUTES } from '#lib/domain/transit/commute';
import { FARTHEST_STATION_MILES, LONGEST_WALK_MILES } from '#lib/domain/transit/starts';
import { TIMETABLES } from '#lib/domain/transit/timetables';
import { MINUTES_PER_MILE } from '#lib/domain/transit/walks';

const ERRORS = rideErrors();

export function CommuteMethod() {
  return (
    <section>
      <h2 className="title-group mb-3">How the times are estimated</h2>
      <div className="prose">
        <p>
          A commute is the walk to a station, the wait, the rides and transfers, and the walk to the door. A subway
          rider reaches the platform between 7:30 and 8:30 on a weekday. Someone who starts by railroad, PATH or ferry
          takes the last one that gets them in for a time between 8:30 and 9:30, and is {EARLY_MINUTES} minutes early
          for it. We average over that hour. Walks are at 3 miles an hour and never cross a main river.
        </p>
        <p>
          Delays, stairs, fares, buses and driving are not counted. Outside the city, a place more than{' '}
          {LONGEST_WALK_MILES * MINUTES_PER_MILE} minutes’ walk from a station is counted from its own or the nearest
          one, and a place with none within {FARTHEST_STATION_MILES} miles is not counted. A space whose building is not
          on the map yet is timed to the center of its neighborhood, and says so.
        </p>
        <h3>The timetables</h3>
        <p>Each is the operator’s own for the day shown. Service may have changed since.</p>
        <ul>
          {TIMETABLES.map(({ name, day }) => (
            <li key={name}>
              {name}: {dateText(day)}
            </li>
          ))}
        </ul>
        <p>
          The Staten Island Ferry is counted too. Towns and ZIP codes outside the city are placed by{' '}
          <a href="https://www.geonames.org/">GeoNames</a> (
          <a href="https://creativecommons.org/licenses/by/4.0/">CC BY 4.0</a>).
        </p>
        <h3>How far off they are</h3>
        <p>
          We checked single trips against the raw timetables. One trip differs from the average when you just miss a
          train, or catch an express.
        </p>
        <ul>
          {ERRORS.map(({ kind, trips, mean, ninetieth, largest }) => (
            <li key={kind}>
              {kind}: {mean.toFixed(1)} minutes on average over {trips} trips, {ninetieth.toFixed(1)} or less in nine of
              ten, and {largest.toFixed(1)} at worst.
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
