import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '@vibegate/runner/internal';
import { createTemporaryFolder } from '@vibegate/runs/internal';

export async function workspaceHas(environment: Environment, path: string): Promise<boolean> {
  using workspace = createTemporaryFolder();
  await environment.fillWorkspace(workspace.path);
  return existsSync(join(workspace.path, path));
}
