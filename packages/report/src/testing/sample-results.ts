import { parseBench, parseTuning } from '@vibegate/results';
import { readText, ROOT } from '../../../../testing/folders.ts';

export function sampleTuning() {
  return parseTuning(readText(ROOT, 'testing/samples/v1/tuning.json'), 'the sample');
}

export function sampleBench() {
  return parseBench(readText(ROOT, 'testing/samples/v1/bench.json'), 'the sample');
}
