import { AUTHOR, tempRepository, type Files } from '../../../../testing/folders.ts';

export const ANSWER = "import { add } from 'sums'; export default add(1, 2);";

/** The smallest library with a config, and a scripted agent that gets it right. */
export function sumsLibrary(changes: object = {}, files: Files = {}) {
  const config = {
    library: { package: 'sums' },
    targets: [{ name: 'sums', subject: true, project: 'starter', entry: 'main.ts' }],
    prompts: [{ id: 'add', prompt: 'Add two numbers.' }],
    author: AUTHOR,
    ...changes,
  };
  return tempRepository({
    'package.json': '{ "name": "sums", "types": "index.d.ts", "files": ["index.d.ts"] }',
    'index.d.ts': 'export function add(a: number, b: number): number;',
    'starter/tsconfig.json': '{ "compilerOptions": { "lib": ["es2023"] } }',
    'vibegate.config.json': JSON.stringify(config),
    'scripted-agent.sh': `ls node_modules/sums/; echo "${ANSWER}" > main.ts`,
    ...files,
  });
}
