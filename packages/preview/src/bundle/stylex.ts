import { NotMeasurableError } from '../not-measurable.ts';
import type { AttemptFiles } from './attempt-files.ts';
import type { Project } from './project.ts';

export function createStylexCompiler(_project: Project, _files: AttemptFiles) {
  return {
    async compile(_path: string, text: string): Promise<string> {
      if (text.includes('@stylexjs/stylex')) throw new NotMeasurableError('StyleX needs its compiler.');
      return text;
    },
    css: async (): Promise<string> => '',
  };
}
