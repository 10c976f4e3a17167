import type { Author } from '@vibegate/github-io';
import type { Browser } from '@vibegate/preview';
import type { Prompt } from '@vibegate/results';
import type { RunLimits, SandboxSettings } from '@vibegate/runs';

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
  /** Keeps what a rerun needs to resume, and what each night has spent. Without it, every run starts afresh. */
  readonly journalFolder?: string;
  /** Runs only so many of the prompts. The seed defaults to the date. */
  readonly sample?: { readonly size: number; readonly seed?: string };
  /** The share of trials that must be scored, in the night and in each subject, for the night to have a score. */
  readonly minCoverage?: number;
  readonly caps?: Caps;
  readonly fairness?: Fairness;
  /** The default is `auto`. What a target needs is added to it. */
  readonly sandbox?: Omit<SandboxSettings, 'seesMachine'>;
  readonly limits?: RunLimits;
  /** Left out, no page is opened. */
  readonly preview?: PreviewSettings;
}

export interface PreviewSettings {
  /** Gives the same browser each time. It is not called until one is needed, and the caller closes it. */
  readonly browser: () => Promise<Browser>;
  /** How long a page may take before it counts as hung. */
  readonly timeoutMs?: number;
  /** Ports on which no page is served, such as the model endpoint's. */
  readonly avoidPorts?: readonly number[];
}

/** For a whole night: the Runner's trials, the gate's and the fixers. */
export interface Caps {
  readonly trials?: number;
  /** In US dollars. */
  readonly cost?: number;
}

/** `standard` lets a subject be at a disadvantage, since the Debugger repairs that. `lenient` refuses nothing. */
export type Fairness = 'strict' | 'standard' | 'lenient';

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
  /** The absolute path of a module that gives the pages their styles and providers. It is not read from a checkout. */
  readonly previewSetup?: string;
  /** The guide's path in the starter project. */
  readonly guide: string;
  /** The file that the agent is asked to write. */
  readonly entry: string;
  readonly docs?:
    | {
        readonly command: string;
        /** The arguments that print one export's page, with `{name}` for its name. */
        readonly lookup: string;
        readonly files?: undefined;
      }
    | {
        /** Globs from the repository's root, where `!` excludes. */
        readonly files: readonly string[];
        readonly command?: undefined;
        readonly lookup?: undefined;
      };
}
