import { rubricSettings, type RubricSettings } from '@vibegate/scorer';
import { z } from 'zod';
import { findConfig, hasConfig } from '../find-config.ts';
import { readDataFile } from '../read-data-file.ts';

// The rest of a config is no concern of `score`, and may be absent.
const withRubric = z.object({ tune: z.object({ rubric: rubricSettings.optional() }).optional() });

export async function readRubricSettings(path: string | undefined): Promise<RubricSettings> {
  if (path === undefined && !hasConfig()) return {};
  const file = findConfig(path, 'leave it out');
  const { data, error } = withRubric.safeParse(await readDataFile(file));
  if (error) throw new Error(`${file} is not a valid config:\n${z.prettifyError(error)}`);
  return data.tune?.rubric ?? {};
}
