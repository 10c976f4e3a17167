import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { redactSecrets } from '@vibegate/agents/internal';
import { decodeText, quoteForShell, readTree, TreeTooLargeError, type Tree } from '@vibegate/runs/internal';
import { z } from 'zod';
import { normalizeComparison, value, type Claim, type Comparison } from '../claim.ts';
import { describeError, readJson } from '../read-json.ts';
import type { Context } from '../settings.ts';

export const SCRIPTS_FOLDER = 'vibegate-repro';
export const FINDINGS_FILE = 'findings.json';
export const MAX_VARIATIONS = 8;

export interface Variation extends Comparison {
  readonly script: string;
  readonly input: string;
  /** True for the first that the agent listed, which is to follow the report's own steps. */
  readonly followsReport: boolean;
  /** Whether one wrong reply among many is enough, as for a race. Otherwise the last is judged. */
  readonly anyReply: boolean;
  /** Runs the script, from the folder that holds the scripts' own. */
  readonly command: string;
}

/** What the agent left, and a line for each part of it that could not be used. */
export interface Left {
  readonly files: Tree;
  readonly variations: readonly Variation[];
  readonly cause: unknown;
  readonly problems: readonly string[];
}

const PROGRAMS: Readonly<Record<string, string>> = {
  '.sh': 'sh',
  '.bash': 'bash',
  '.mjs': 'node',
  '.js': 'node',
  '.cjs': 'node',
  '.py': 'python3',
};
const LOCAL_ADDRESS = /(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]):\d+/;
const findings = z.object({ variations: z.array(z.unknown()), cause: z.unknown().optional() });
const stated = z.object({
  script: z.string(),
  input: value.optional(),
  observe: z.string().nullish(),
  expected: value.optional(),
  actual: value.optional(),
  anyReply: z.boolean().catch(false),
});

export async function readVariations(
  { agent, settings }: Context,
  workspace: string,
  claim: Claim,
): Promise<Left> {
  let files: Tree;
  try {
    files = await readScripts(workspace, agent.secrets);
  } catch (error) {
    if (!(error instanceof TreeTooLargeError)) throw error;
    return nothingLeft(`${SCRIPTS_FOLDER}/ is too large. ${error.message}`);
  }
  const saved = files.get(FINDINGS_FILE);
  if (saved === undefined) {
    return { ...nothingLeft(`The agent left no ${SCRIPTS_FOLDER}/${FINDINGS_FILE}.`), files };
  }
  const json = readJson(decodeText(saved));
  const { data } = findings.safeParse(Array.isArray(json) ? { variations: json } : json);
  if (!data?.variations.length) {
    return {
      ...nothingLeft(
        `${FINDINGS_FILE} ${json === undefined ? 'is not valid JSON' : 'lists no "variations"'}.`,
      ),
      files,
    };
  }

  const problems: string[] = [];
  const variations = data.variations.flatMap((given, index) => {
    try {
      if (index >= MAX_VARIATIONS) throw new Error(`Only the first ${MAX_VARIATIONS} are run.`);
      return {
        ...readVariation(given, claim, files, settings.start !== undefined),
        followsReport: index === 0,
      };
    } catch (error) {
      const script = stated.pick({ script: true }).safeParse(given).data?.script ?? 'no script';
      problems.push(`Variation ${index + 1} (${script}) was not run. ${describeError(error)}`);
      return [];
    }
  });
  const allText = [...files.values()].join('\n');
  const unlisted = [...files.keys()].filter((name) => extname(name) in PROGRAMS && !allText.includes(name));
  problems.push(...unlisted.map((name) => `${name} was not run. No variation in ${FINDINGS_FILE} names it.`));
  return { files, variations, cause: data.cause, problems };
}

export function nothingLeft(problem: string): Left {
  return { files: new Map(), variations: [], cause: null, problems: [problem] };
}

export async function writeScripts(files: Tree, parent: string): Promise<void> {
  for (const [name, content] of files) {
    const file = join(parent, SCRIPTS_FOLDER, name);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content, { mode: extname(name) in PROGRAMS ? 0o755 : 0o644 });
  }
}

async function readScripts(workspace: string, secrets: readonly string[] | undefined): Promise<Tree> {
  const tree = await readTree(join(workspace, SCRIPTS_FOLDER), { maxFileBytes: 1e6, maxTotalBytes: 5e6 });
  return new Map(
    [...tree].map(([name, content]) => {
      const text = content.toString();
      // A shell takes a byte order mark or a carriage return for part of a command. An input file may need its own.
      const plain = /\.(ba)?sh$/.test(name) ? text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n') : text;
      const clean = redactSecrets(plain, secrets);
      return [name, clean === text ? content : Buffer.from(clean)];
    }),
  );
}

function readVariation(
  given: unknown,
  claim: Claim,
  files: Tree,
  hasService: boolean,
): Omit<Variation, 'followsReport'> {
  const {
    input = '',
    observe,
    expected = claim.expected,
    actual = claim.actual,
    ...rest
  } = stated.parse(given);
  const script = rest.script.trim().replace(new RegExp(`^(.*/)?${SCRIPTS_FOLDER}/|^\\./`), '');
  const source = files.get(script)?.toString();
  if (!source?.trim()) throw new Error(`Its script is empty, or is not a file in ${SCRIPTS_FOLDER}/.`);
  const program = /^#!.*\bbash\b/.test(source) ? 'bash' : PROGRAMS[extname(script)];
  if (program === undefined) {
    throw new Error(`Expected its name to end in one of ${Object.keys(PROGRAMS).join(', ')}.`);
  }
  // Whatever listens at a fixed address is not the service that this run started.
  if (hasService && LOCAL_ADDRESS.test(source) && !source.includes('SERVICE_URL')) {
    throw new Error('It names a fixed address, and must take the address from SERVICE_URL.');
  }
  const path = `${SCRIPTS_FOLDER}/${script}`;
  return {
    script,
    anyReply: rest.anyReply,
    input: typeof input === 'string' ? input : JSON.stringify(input),
    command: `${program} ${/^[\w./-]+$/.test(path) ? path : quoteForShell(path)}`,
    ...normalizeComparison({ observe: observe ?? claim.observe, expected, actual }, hasService),
  };
}
