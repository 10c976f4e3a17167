export { capturePatch, type CaptureOptions, type Patch } from './capture-patch.ts';
export { findViolations } from './find-violations.ts';
