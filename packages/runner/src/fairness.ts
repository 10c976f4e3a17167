import type { Prompt } from '@vibegate/results';
import type { Environment } from './environment.ts';
import type { Fairness, RunnerSettings } from './settings.ts';

export interface FairnessProblem {
  /** The target that is at a disadvantage; null when the problem is in what all are asked. */
  readonly target: string | null;
  readonly problem: string;
  /** Whether it stops the night. */
  readonly isRefused: boolean;
}

interface Found extends Omit<FairnessProblem, 'isRefused'> {
  /** Only `strict` refuses it. */
  readonly isTolerated: boolean;
}

const MOST_LOOKUPS = 5;

type Terms = Pick<RunnerSettings, 'prompts' | 'fairness'>;

/** Why a comparison of these targets on these prompts would mislead. It starts no agent. */
export async function checkFairness(
  environments: readonly Environment[],
  terms: Terms,
): Promise<FairnessProblem[]> {
  const docs = await Promise.all(environments.map((each) => checkDocsCommand(each, terms)));
  return [...compareTargets(environments, terms), ...docs.flat()];
}

export async function checkDocsCommand(
  environment: Environment,
  { prompts, fairness }: Terms,
): Promise<FairnessProblem[]> {
  return judge(await checkDocs(environment, prompts), fairness);
}

export function compareTargets(
  environments: readonly Environment[],
  { prompts, fairness }: Terms,
): FairnessProblem[] {
  // The rest of a task is the same fixed text for every library.
  const names = environments.flatMap(({ target, docsCommand }) => [
    target.entry,
    target.guide,
    docsCommand ?? '',
  ]);
  const leaks = prompts.flatMap((prompt) => findLeak(prompt, [prompt.prompt, ...names].join('\n')));
  const guided = environments.filter(({ target }) => target.library !== null);
  return judge(
    [
      ...leaks,
      ...guided.flatMap((each) => compareGuidance(each, guided)),
      ...environments.flatMap((each) => compareEntries(each, environments)),
    ],
    fairness,
  );
}

export function assertFair(problems: readonly FairnessProblem[]): void {
  const refused = problems
    .filter(({ isRefused }) => isRefused)
    .map(({ problem }) => `  ${problem.replaceAll('\n', '\n    ')}`);
  if (refused.length === 0) return;
  throw new Error(
    `The night would not be fair, so no trial was run:\n${refused.join('\n')}\nMend that, or set "fairness": "lenient" to run it all the same.`,
  );
}

function judge(found: readonly Found[], fairness: Fairness = 'standard'): FairnessProblem[] {
  return found.map(({ isTolerated, ...problem }) => ({
    ...problem,
    isRefused: fairness === 'strict' || (fairness === 'standard' && !isTolerated),
  }));
}

function findLeak({ id, expectedComponents = [] }: Prompt, task: string): Found[] {
  const named = expectedComponents.filter((name) => namesComponent(task, name));
  if (named.length === 0) return [];
  return [
    {
      target: null,
      problem: `the task of the prompt ${id} names its expected ${named.join(', ')}`,
      isTolerated: false,
    },
  ];
}

/** "A table of orders" is a user's word and "a Table" is the answer. So is `TextInput`, however it is cased. */
export function namesComponent(text: string, name: string): boolean {
  const word = name.replaceAll(/\W/g, String.raw`\$&`);
  const has = (pattern: string, flags = 'm'): boolean => new RegExp(pattern, flags).test(text);
  if (!/^[A-Z]?[a-z]+$/.test(name)) return has(String.raw`(?<!\w)${word}s?(?!\w)`, 'i');
  const isCode = has(
    String.raw`[\x60<]${word}(?!\w)|\b${word}\(|\b${word}["'”’]? (component|function|hook)\b|^\W*${word}\W*$`,
  );
  // A capital that starts a sentence or a quoted label says nothing.
  return isCode || (/^[A-Z]/.test(name) && has(String.raw`(?<!(?:^\W*|[.!?]\s+|["'“‘]))\b${word}s?\b`));
}

/** Only an interface is scored for accessibility and maintainability, so the two overall scores would be of different things. */
function compareEntries({ target }: Environment, all: readonly Environment[]): Found[] {
  const other = all.find((each) => each.target.entry.endsWith('.tsx'));
  if (!other || target.entry.endsWith('.tsx')) return [];
  return [
    {
      target: target.name,
      problem: `${target.name} asks for a .ts file, and ${other.target.name} for a .tsx file`,
      isTolerated: true,
    },
  ];
}

/** A subject that lacks guidance is what the Debugger repairs. Any other target that does would only flatter the subject. */
function compareGuidance({ target, guide }: Environment, all: readonly Environment[]): Found[] {
  const others = all.filter((each) => each.target !== target);
  const withGuide = others.filter((each) => each.guide !== '');
  const withDocs = others.find((each) => each.target.docs);
  const shortest = withGuide.toSorted((left, right) => left.guide.length - right.guide.length)[0];
  const found = (problem: string, isTolerated: boolean): Found[] => [
    { target: target.name, problem: `${target.name} ${problem}`, isTolerated },
  ];
  return [
    ...(shortest && guide === ''
      ? found(`has no guide in ${target.guide}, and ${shortest.target.name} has one`, target.subject)
      : []),
    ...(shortest && guide !== '' && guide.length < shortest.guide.length / 4
      ? found(`has a guide under a quarter as long as that of ${shortest.target.name}`, true)
      : []),
    ...(withDocs && !target.docs
      ? found(
          withDocs.target.docs?.files
            ? `has no docs, and ${withDocs.target.name} has docs files`
            : `has no docs command, and ${withDocs.target.name} has one`,
          true,
        )
      : []),
  ];
}

async function checkDocs(environment: Environment, prompts: readonly Prompt[]): Promise<Found[]> {
  const { name, docs, subject } = environment.target;
  const found = (problem: string | null, isTolerated: boolean): Found[] =>
    problem === null
      ? []
      : [{ target: name, problem: `the docs command of ${name} does not work ${problem}`, isTolerated }];
  if (!docs?.command) return [];
  if (environment.docsProblem !== null) return found(environment.docsProblem, subject);
  const [inSandbox, lookup] = await Promise.all([
    environment.checkDocsInSandbox(),
    subject ? checkLookup(environment, prompts) : null,
  ]);
  return [...found(inSandbox, false), ...found(lookup, false)];
}

/** With a wrong `docs.lookup`, every docs bug would pass for a concern about the API. */
async function checkLookup(
  { lookUp, checker }: Environment,
  prompts: readonly Prompt[],
): Promise<string | null> {
  const tried = new Set<string>();
  const findsAny = async (names: readonly string[]): Promise<boolean> => {
    for (const name of [...new Set(names)].filter((each) => !tried.has(each)).slice(0, MOST_LOOKUPS)) {
      tried.add(name);
      const result = await lookUp(name);
      if (result?.outcome === 'completed' && result.stdout.trim() !== '') return true;
    }
    return false;
  };
  if (await findsAny(prompts.flatMap(({ expectedComponents = [] }) => expectedComponents))) return null;
  if ((await findsAny(await checker.listTopics())) || tried.size === 0) return null;
  return `with docs.lookup: it printed no page for ${[...tried].join(', ')}`;
}
