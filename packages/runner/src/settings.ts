import type { Author } from '@vibegate/github-io';
import type { Prompt } from '@vibegate/results';

export type Persona = 'naive' | 'experienced' | 'adversarial';

export interface RunnerSettings {
  readonly library: LibrarySettings;
  readonly targets: readonly TargetSettings[];
  readonly prompts: readonly Prompt[];
  readonly persona: Persona;
  readonly repetitions: number;
  readonly concurrency: number;
  /** The longest that one agent, build or test command may take. */
  readonly timeoutMs: number;
  readonly author: Author;
  readonly runsFolder: string;
}

export interface LibrarySettings {
  readonly package: string;
  /** A git repository. Only what is committed on `branch` is used. */
  readonly repository: string;
  readonly branch: string;
  /** The package's folder in the repository. */
  readonly directory: string;
  readonly build?: string;
  readonly test?: string;
}

export interface TargetSettings {
  readonly name: string;
  /** Only subjects are debugged; the other targets are there for comparison. */
  readonly subject: boolean;
  /** The package that the target builds with, or null for none. */
  readonly library: string | null;
  /** The starter project's folder in the repository. */
  readonly project: string;
  /** Installed packages for the starter project. Defaults to its own `node_modules` after the build. */
  readonly nodeModules?: string;
  /** Runs once in the starter project, after the library is installed. */
  readonly setup?: string;
  /** The guide's path in the starter project. */
  readonly guide: string;
  /** The file that the agent is asked to write. */
  readonly entry: string;
  readonly docs?: {
    readonly command: string;
    /** The arguments that print one export's page, with `{name}` for its name. */
    readonly lookup: string;
  };
}
