export { generateTasks, type GenerateOptions, type Generation } from './generate/generate-tasks.ts';
