import { PLAUSIBLE_RENT_PER_SQ_FT } from '#lib/domain/listings/space';
import { MIN_SAMPLE_SIZE } from '#lib/domain/market/figures';
import { DAMPING, FORECAST_MONTHS, SHORTEST_HISTORY, TREND_MONTHS } from '#lib/domain/market/forecast';
import { INTERVAL_PERCENT } from '#lib/domain/market/forecast-band';
import { COMPARABLE_MONTHS } from '#lib/domain/market/periods';
import { STALE_AFTER_DAYS } from '#lib/domain/market/provenance';

export function ForecastMethod() {
  return (
    <ul>
      <li>
        <b>The trend</b> is the median growth between all pairs of periods in the last {TREND_MONTHS} months (the
        Theil-Sen slope of log rent). It starts from the latest rent, and each month keeps {DAMPING * 100}% of the month
        before’s growth.
      </li>
      <li>
        <b>The backtest</b> goes back to each past period in turn, forecasts up to {FORECAST_MONTHS} months from what
        was known then, and compares the result with simply assuming no change.
      </li>
      <li>
        <b>The fallback.</b> Unless the trend’s average error was smaller, the forecast is ‘no change’.
      </li>
      <li>
        <b>The interval</b> is as wide as it takes to hold {INTERVAL_PERCENT}% of those errors, and is then widened,
        since a short backtest understates the errors to come. It cannot allow for a shock unlike any in the history.
      </li>
      <li>
        <b>No forecast</b> is made from under {SHORTEST_HISTORY.monthly} unbroken months, or{' '}
        {SHORTEST_HISTORY.quarterly} quarters of a publisher’s reports.
      </li>
    </ul>
  );
}

export function Method() {
  const { min, max } = PLAUSIBLE_RENT_PER_SQ_FT;
  return (
    <div data-method className="prose">
      <h3>Sources are never blended</h3>
      <p>
        An asking rent is not a signed one, vacancy is not availability, and two publishers can be far apart on one
        neighborhood. So each figure has one source, named beside it with its date and sample size. One that is over{' '}
        {STALE_AFTER_DAYS} days old is marked stale, and one that is missing reads ‘Info Coming Soon’.
      </p>
      <p>
        Signed leases count as one source: a median pools the leases of all their reporters. The first three reporters
        are named beside the figure, and the CSV names the reporter of every lease.
      </p>
      <h3>Publishers’ reports</h3>
      <p>
        A chart or a forecast uses periods of one length, so a year’s figure never joins a series of quarters. Rankings,
        comparisons and picks such as ‘Hot’ leave out a report that is over {COMPARABLE_MONTHS} months older than that
        publisher’s newest. Each figure comes from the latest report that states it.
      </p>
      <h3>Rents</h3>
      <p>
        Rent per sq ft is the monthly rent times 12 over the size, after any price cut. A space is on the market while
        it is available, coming soon or pending. Rents outside ${min} to ${max} per sq ft are taken for typing mistakes
        and left out, and a median needs {MIN_SAMPLE_SIZE} spaces. Each space counts once, whatever its size.
      </p>
      <h3>History</h3>
      <p>
        Every change of rent or status is recorded with its date. A month’s figures are of the spaces that were on the
        market on its last day, including those since leased or withdrawn. Time on market counts from the listing date,
        or from the day a space came back after more than two weeks away. These are the spaces listed here, which are
        not a random sample of the city’s.
      </p>
      <h3>Forecasts</h3>
      <ForecastMethod />
    </div>
  );
}
