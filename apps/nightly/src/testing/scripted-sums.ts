import { AUTHOR, tempRepository } from '../../../../testing/folders.ts';

export const WRONG_CALL = "import { add } from 'sums';\nexport default add(1);\n";

/** A library whose scripted agent copies the starter's file that is named after its prompt. */
export function sumsWithAnswers(answers: Record<string, string>, config = {}) {
  const names = Object.keys(answers);
  return tempRepository({
    'package.json': '{ "name": "sums", "types": "index.d.ts", "files": ["index.d.ts"] }',
    'index.d.ts': 'export function add(a: number, b: number): number;',
    'starter/tsconfig.json': '{ "compilerOptions": { "lib": ["es5"] } }',
    ...Object.fromEntries(names.map((name) => [`starter/${name}.txt`, answers[name]])),
    'vibegate.config.json': JSON.stringify({
      library: { package: 'sums' },
      targets: [{ name: 'sums', subject: true, project: 'starter', entry: 'main.ts' }],
      prompts: names.map((id) => ({ id, prompt: `Do as ${id}.txt does.` })),
      author: AUTHOR,
      agent: String.raw`command:cat $(grep -o '[a-z]*\.txt') > main.ts; true`,
      gate: { policy: 'once' },
      ...config,
    }),
  });
}
