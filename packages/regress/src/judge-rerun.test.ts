import { expect, test } from 'vitest';
import { idsWith } from './findings.ts';
import { judgeRerun } from './judge-rerun.ts';
import { statusesOf } from './testing/statuses.ts';

const HOOK = 'a.test.js > d > "after all" hook';

test.each([
  [['not ok a.test.js'], ['ok a.test.js > t'], ['a.test.js']],
  [['not ok a.test.js'], ['ok a.test.js > t # SKIP', 'ok b.test.js > t'], []],
  [[`not ok ${HOOK}`], ['ok a.test.js > d > t'], [HOOK]],
  [[`not ok ${HOOK}`], ['ok a.test.js > other'], []],
  [['not ok t'], ['ok t > sub'], ['t']],
  [['not ok t', 'ok t'], ['ok t'], []],
])('after %j, the rerun %j shows %j fixed', (earlier, rerun, fixed) => {
  expect(idsWith(judgeRerun(statusesOf(...earlier), statusesOf(...rerun)), 'passed')).toEqual(fixed);
});
