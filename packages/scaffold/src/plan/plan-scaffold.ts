import { CONFIG_FILES, OWN_FOLDER, PROMPTS_FILE, STARTER, WORK_FOLDER, WORKFLOW_FILE } from '../locations.ts';
import type { ExistingConfig } from '../read/read-existing-config.ts';
import type { Repository } from '../read/read-repository.ts';
import { chooseAgent, type AgentChoice } from './choose-agent.ts';
import { planCommands, type Commands } from './plan-commands.ts';
import { planPrompts } from './plan-prompts.ts';
import { planStarter, type Starter } from './plan-starter.ts';
import { planWorkflow } from './plan-workflow.ts';
import { allOf } from './shell.ts';
import { writeConfig } from './write-config.ts';

export interface Wishes {
  readonly agent: string | undefined;
  readonly installedAgents: readonly string[];
  /** Left out unless a workflow is wanted. */
  readonly workflowTemplate: string | undefined;
  readonly existing: ExistingConfig | undefined;
}

export interface Plan {
  /** Text by path from the repository's root, in the order to write them. */
  readonly files: Readonly<Record<string, string>>;
  readonly configFile: string;
  readonly agent: AgentChoice;
  readonly commands: Commands;
  readonly starter: Starter;
  readonly build: string | undefined;
  /** Only suggested: a suite that is slow, or fails in a fresh checkout, would hold up the first night. */
  readonly test: string | undefined;
}

const FALLBACK_AUTHOR = { name: 'Vibegate', email: 'vibegate@example.com' };

export function planScaffold(repository: Repository, wishes: Wishes): Plan {
  const { library, checks, github, branch } = repository;
  const { existing, workflowTemplate } = wishes;
  const agent = chooseAgent(existing?.agent ?? wishes.agent, wishes.installedAgents);
  const commands = planCommands(library);
  if (!existing) requireTypes(repository, commands);
  const starter = planStarter(library);

  // A library with nothing to compile installs nothing, if the starter has its dependencies.
  const hasDependencies = Object.keys(library.manifest.dependencies).length > 0;
  const lacksDependencies = hasDependencies && (library.workspace.length > 1 || !starter.nodeModules);
  const build = allOf(
    commands.compile ? commands.install : lacksDependencies && commands.installDependencies,
    commands.compile,
    starter.install,
  );
  const test = commands.test && allOf(!commands.compile && commands.install, commands.test);

  const forge = github === undefined ? undefined : { github };
  const config = {
    library: {
      package: library.name,
      branch: branch === 'main' ? undefined : branch,
      directory: library.folder === '.' ? undefined : library.folder,
      build,
    },
    targets: [
      {
        name: toTargetName(library.name),
        subject: true,
        project: STARTER,
        nodeModules: starter.nodeModules,
        entry: library.isReact ? undefined : 'src/main.ts',
        docs: library.docs.globs.length > 0 ? { files: library.docs.globs } : undefined,
      },
    ],
    prompts: PROMPTS_FILE,
    agent: agent.spec,
    author: { ...(repository.author ?? FALLBACK_AUTHOR) },
    // On GitHub a night needs a tracker and a wiki page, so the first ones stay on this machine.
    forge: workflowTemplate === undefined ? undefined : forge,
  };
  const isJson = checks.refusesTypeScript !== undefined;
  const configFile = existing?.file ?? (isJson ? CONFIG_FILES.json : CONFIG_FILES.typescript);
  const later =
    forge && !config.forge
      ? { comment: 'To publish on GitHub, and not in a local folder:', settings: { forge } }
      : undefined;

  const isUsed = (path: string): boolean => existing?.paths.includes(path) ?? true;
  const files = {
    ...(isUsed(STARTER) && starter.files),
    ...(isUsed(PROMPTS_FILE) && { [PROMPTS_FILE]: planPrompts(library) }),
    ...(isUsed(STARTER) && isPackedWhole(repository) && { [`${OWN_FOLDER}/.npmignore`]: '*\n' }),
    ...((existing?.workFolder ?? WORK_FOLDER) === WORK_FOLDER && {
      [`${WORK_FOLDER}/.gitignore`]: '*\n!.gitignore\n',
    }),
    ...(workflowTemplate !== undefined && {
      [WORKFLOW_FILE]: planWorkflow(workflowTemplate, library, commands, agent),
    }),
    // Last, so that a run that was cut short is finished by the next.
    [configFile]: writeConfig(config, { isJson, linter: checks.linter, later }),
  };
  return { files, configFile, agent, commands, starter, build, test };
}

/** Whether `npm pack` ships whatever is added at the repository's root. */
export function isPackedWhole({ library }: Repository): boolean {
  return library.folder === '.' && library.manifest.files === undefined;
}

function requireTypes({ library: { name, types, folder } }: Repository, { compile }: Commands): void {
  const manifest = folder === '.' ? 'package.json' : `${folder}/package.json`;
  if (types === 'none') {
    throw new Error(
      `${name} ships no types: ${manifest} names none, and there is no .d.ts beside its entry. Vibegate judges code and docs by them, so add declarations and name them in "types".`,
    );
  }
  if (types === 'unbuilt' && compile === undefined) {
    throw new Error(
      `The types of ${name} are not where ${manifest} says, and it has no "build" script to write them. Add that script, or correct "types" and "exports".`,
    );
  }
}

function toTargetName(name: string): string {
  return (
    name
      .replaceAll(/[^A-Za-z0-9]+/g, '-')
      .replaceAll(/^-|-$/g, '')
      .slice(0, 60) || 'library'
  );
}
