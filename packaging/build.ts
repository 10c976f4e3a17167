import { buildCli } from './build-cli.ts';
import { ROOT } from './workspace.ts';

await buildCli(ROOT);
