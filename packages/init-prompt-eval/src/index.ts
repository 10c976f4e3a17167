export { renderTuning } from './report/render-tuning.ts';
export type { GuideSettings, Task, TuneContext, TuneOptions } from './settings.ts';
export { tuneGuide, type TuneResult } from './tune-guide.ts';
