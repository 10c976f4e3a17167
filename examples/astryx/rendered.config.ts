import type { Config } from '../../apps/nightly/src/index.ts';
import config from './vibegate.config.ts';

export default {
  ...config,
  preview: true,
  prompts: 'vibegate:battery',
  repetitions: 1,
  concurrency: 8,
  workFolder: '.vibegate/rendered',
} satisfies Config;
