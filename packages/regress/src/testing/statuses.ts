import { identify } from '../reports/identify.ts';
import { parseReport } from '../reports/parse-report.ts';

/** The results that these TAP points give. */
export function statusesOf(...points: string[]) {
  return identify(parseReport([...points, `1..${points.length}`].join('\n'), 'report'), '');
}
