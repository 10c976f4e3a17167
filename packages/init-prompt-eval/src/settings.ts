import type { Agent } from '@vibegate/agents';
import type { Prompt } from '@vibegate/results';
import type { Caps } from '@vibegate/runner';
import type { ProjectSettings } from '@vibegate/runner/internal';
import type { RunLimits } from '@vibegate/runs';
import type { RubricSettings } from '@vibegate/scorer';
import type { PolicyOptions } from '@vibegate/validation-gate';

export type Task = Pick<Prompt, 'id' | 'category' | 'prompt'>;

/** Paths start at the settings' `root`. */
export type GuideSettings =
  | {
      readonly file: string;
      /** Only the lines between the two that hold these marks. */
      readonly block?: { readonly start: string; readonly end: string };
    }
  | {
      /** Prints the guide, or writes it to `output`. */
      readonly command: string;
      /** Globs of the files that the tuner may edit. */
      readonly sources: readonly string[];
      readonly output?: string;
    };

export interface TuneOptions
  extends Omit<ProjectSettings, 'runsFolder' | 'timeoutMs' | 'entry'>, Partial<Tunables> {
  readonly root: string;
  /** Holds `runs/`, `journal/` and `tune/`. */
  readonly workFolder: string;
  readonly guide: GuideSettings;
  readonly tasks: readonly Task[];
  readonly rubric?: RubricSettings;
  readonly limits?: RunLimits;
  /** Begins again, where the same tuning would otherwise be resumed. */
  readonly fresh?: boolean;
}

interface Tunables {
  /** Scored at the start and the end, and never shown to the tuner. */
  readonly heldOut: readonly Task[];
  /** Those that the tasks should cover. */
  readonly categories: readonly string[];
  readonly entry: string;
  readonly threshold: number;
  /** For each task. */
  readonly maxIterations: number;
  /** How many iterations in a row may fail to beat a task's best mean. */
  readonly patience: number;
  readonly builders: number;
  readonly evaluator: boolean;
  readonly maxGuideCharacters: number;
  /** Added and removed. */
  readonly maxEditCharacters: number;
  readonly policy: PolicyOptions;
  readonly caps: Caps;
  readonly concurrency: number;
  readonly timeoutMs: number;
}

export type TuneSettings = TuneOptions & Tunables;

export interface TuneContext {
  readonly agent: Agent;
  readonly log: (line: string) => void;
}

const DEFAULTS: Tunables = {
  heldOut: [],
  categories: ['forms', 'layout', 'data', 'navigation', 'overlays', 'apps'],
  entry: 'src/page.tsx',
  threshold: 95,
  maxIterations: 50,
  patience: 3,
  builders: 3,
  evaluator: true,
  maxGuideCharacters: 8000,
  maxEditCharacters: 800,
  policy: 'improves',
  caps: { trials: 500 },
  concurrency: 4,
  timeoutMs: 30 * 60_000,
};

const COUNTS = [
  'maxIterations',
  'patience',
  'builders',
  'maxGuideCharacters',
  'maxEditCharacters',
  'concurrency',
] as const;

export function resolveSettings(options: TuneOptions): TuneSettings {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  // The default categories are those of an interface.
  const categories = options.entry?.endsWith('.ts') ? [] : DEFAULTS.categories;
  const settings = { ...options, ...DEFAULTS, categories, ...Object.fromEntries(given) } as TuneSettings;
  for (const name of COUNTS) {
    if (Number.isInteger(settings[name]) && settings[name] >= 1) continue;
    throw new Error(`Expected ${name} to be a whole number of at least 1, but got ${settings[name]}.`);
  }
  if (!(settings.threshold > 0 && settings.threshold <= 100)) {
    throw new Error(`Expected a threshold above 0 and at most 100, but got ${settings.threshold}.`);
  }
  const { trials, cost } = settings.caps;
  return trials === undefined && cost === undefined ? { ...settings, caps: DEFAULTS.caps } : settings;
}
