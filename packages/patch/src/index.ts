export { capturePatch, type CaptureOptions, type Patch } from './capture-patch.ts';
