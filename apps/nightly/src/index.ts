export type { Config } from './config/config-schema.ts';
