import { parseDate, possibleOrders, type DateOrder } from './dates.ts';
import { foldText } from './names.ts';

interface Moment {
  /** In a spelling that `parseDate` reads. */
  readonly date: string;
  readonly hasYear: boolean;
  /** On a 24-hour clock, or empty. */
  readonly clock: string;
}

const TIME =
  /(?:^|,? (?:at |[-–—@] )?|(?<=\d)t)(?<hour>\d\d?)(?=:\d\d| ?[ap]\.?m\b)(?<minutes>(?::\d\d){0,2})(?<fraction>\.\d+)? ?(?:(?<half>[ap])\.?m\b\.?)?/;
const REMARK = /(?<=^\d{4}-\d\d-\d\d)[ t]| [-–—(#]/;

// A leap year, so that February the 29th is a date.
const STAND_IN_YEAR = 2000;
const HALF_A_YEAR_MS = 183 * 24 * 60 * 60 * 1000;

/**
 * For each way in which the dates can be read, each text as one that sorts by time, or undefined if it has no date.
 * This is looser than a key's date, which must name one day for certain.
 */
export function readMoments(
  texts: readonly string[],
  dateOrder: DateOrder | undefined,
): (string | undefined)[][] {
  const moments = texts.map(readMoment);
  const dates = moments.map((moment) => moment?.date ?? '');
  return possibleOrders(dates, dateOrder).map((order) => {
    const days = dates.map((date) => parseDate(date, order));
    let previous = days.find((_, index) => moments[index]?.hasYear);
    return moments.map((moment, index) => {
      const day = days[index];
      if (!moment || day === undefined) return undefined;
      previous = moment.hasYear ? day : inNearestYear(day, previous ?? day);
      return `${previous} ${moment.clock}`;
    });
  });
}

/** With no year and no month's name, as in 9/10, a date could as well be a tally, and does not count. */
export function showsDate(text: string): boolean {
  const moment = readMoment(text);
  return moment !== undefined && (moment.hasYear || /[a-z]/.test(moment.date));
}

function readMoment(text: string): Moment | undefined {
  if (!/\d/.test(text)) return undefined;
  if (isDate(text)) return { date: text, hasYear: true, clock: '' };

  const tidy = foldText(text);
  const time = TIME.exec(tidy);
  const [before, after] = time
    ? [tidy.slice(0, time.index), tidy.slice(time.index + time[0].length)]
    : [tidy, ''];
  const words = (before || after).replace(/^[, ]+/, '');
  const [day = ''] = words.split(REMARK);
  const clock = toClock(time?.groups);

  const whole = [day, `${day}-01`, `1 ${day}`].find(
    (date, index) => (index === 0 || /\d{4}/.test(day)) && isDate(date),
  );
  const date = whole ?? [' ', '/', '-'].map((separator) => day + separator + STAND_IN_YEAR).find(isDate);
  return date === undefined ? undefined : { date, hasYear: whole !== undefined, clock };
}

function isDate(text: string): boolean {
  return parseDate(text, 'day-first') !== undefined;
}

function toClock({ hour, minutes, fraction = '', half }: Partial<Record<string, string>> = {}): string {
  if (hour === undefined) return '';
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  return `${String(hours).padStart(2, '0')}${minutes}:00:00`.slice(0, 8) + fraction;
}

/** So that Jan 1 follows Dec 31. */
function inNearestYear(day: string, neighbour: string): string {
  const inYear = (shift: number): string => `${Number(neighbour.slice(0, 4)) + shift}${day.slice(4)}`;
  const gap = Date.parse(inYear(0)) - Date.parse(neighbour);
  return inYear(Math.abs(gap) > HALF_A_YEAR_MS ? -Math.sign(gap) : 0);
}
