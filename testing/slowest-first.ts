import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Each takes a minute or more. Started late, it would run on alone while the other cores stood idle. */
const SLOWEST = [
  'apps/nightly/src/astryx.real.test.ts',
  'testing/install',
  'apps/nightly/src/forge/github.real.test.ts',
  'packages/github-io/src/github/gitea.real.test.ts',
  'packages/debugger/src/exactly-once.real.test.ts',
  'packages/agents/src/cli/programs.real.test.ts',
  'packages/typecheck-bench/src/bundled-tasks.real.test.ts',
];

/** In a fresh clone Vitest knows no durations, and goes by the size of each file. */
export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isSlow = ({ moduleId }: TestSpecification) => SLOWEST.some((path) => moduleId.includes(path));
    // oxlint-disable-next-line unicorn/no-array-sort -- It is the sequencer's method, not an array's.
    const sorted = await super.sort(files);
    return [...sorted.filter(isSlow), ...sorted.filter((file) => !isSlow(file))];
  }
}
