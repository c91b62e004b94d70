const MARGIN_SECONDS = 90;

/** How long to wait so that a test which starts now sees one date, in New York and in UTC. Nearly always 0. */
export function msUntilSteadyDate(now = new Date()) {
  const left = ['America/New_York', 'UTC'].map((timeZone) => {
    const [hours, minutes, seconds] = now.toLocaleTimeString('en-GB', { timeZone }).split(':').map(Number);
    return 86_400 - (hours * 3600 + minutes * 60 + seconds);
  });
  return Math.min(...left) <= MARGIN_SECONDS ? (Math.min(...left) + 1) * 1000 : 0;
}
