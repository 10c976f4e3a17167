export { createQueue } from './queue.ts';
export { PermanentError } from './retry/errors.ts';
export { backlog, countByState, oldestAge } from './status.ts';
export { manualClock } from './time/clock.ts';
export { parseDuration } from './time/duration.ts';
export { drain } from './worker.ts';
