import { rubricSettings, type RubricSettings } from '@vibegate/scorer';
import { z } from 'zod';
import { check } from '../config/config-parts.ts';
import { findConfig, hasConfig } from '../config/find-config.ts';
import { readDataFile } from '../config/read-data-file.ts';

// The rest of a config is no concern of `score`, and may be absent.
const withRubric = z.object({ tune: z.object({ rubric: rubricSettings.optional() }).optional() });

export async function readRubricSettings(path: string | undefined): Promise<RubricSettings> {
  if (path === undefined && !hasConfig()) return {};
  const file = findConfig(path, 'leave it out');
  return check(withRubric, await readDataFile(file), `${file} is not a valid config`).tune?.rubric ?? {};
}
