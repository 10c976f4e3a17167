import { join } from 'node:path';
import { packCli } from './pack-cli.ts';
import { ROOT } from './workspace.ts';

console.log(await packCli(join(ROOT, 'dist')));
