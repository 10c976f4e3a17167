import { parseBench, parseTuning } from '@vibegate/results';
import { readText, ROOT } from '../../../../testing/folders.ts';

export function sampleTuning() {
  return parseTuning(readText(ROOT, 'packages/results/src/testing/tuning-v1.json'), 'the sample');
}

export function sampleBench() {
  return parseBench(readText(ROOT, 'packages/results/src/testing/bench-v1.json'), 'the sample');
}
