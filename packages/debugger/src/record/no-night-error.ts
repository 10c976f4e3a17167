const DATES_SHOWN = 20;

export class NoNightError extends Error {
  /** `dates` are those that have a night, oldest first. */
  constructor(date: string | undefined, dates: readonly string[]) {
    const older = dates.length - DATES_SHOWN;
    const list = `${dates.slice(-DATES_SHOWN).join(', ')}${older > 0 ? `, and ${older} more since ${dates[0]}` : ''}`;
    super(
      dates.length === 0
        ? `There is no night on the forge${date === undefined ? '' : `, of ${date} or any other date`}. "vibegate night" runs one.`
        : `There is no night of ${date}. The nights are: ${list}.`,
    );
  }
}
