import { parseCodex } from './codex-parser.ts';
import type { Driver, LaunchContext } from './driver.ts';

export const codex: Driver = {
  id: 'codex',
  program: 'codex',
  install: 'with "npm install --global @openai/codex"',
  guideFile: 'AGENTS.md',
  reportsCost: false,
  keyVariables: ['CODEX_API_KEY', 'OPENAI_API_KEY'],
  baseUrlVariable: 'OPENAI_BASE_URL',
  createParser: parseCodex,
  async launch(context) {
    const { run, folder, model, succeeds } = context;
    const env = { CODEX_HOME: folder };
    // Its own sandbox may not start inside the run's, or on a machine where the run's cannot. Every command would fail.
    const canConfine = !run.isSandboxed && (await succeeds({ args: ['sandbox', '--', 'true'], env }));
    return {
      args: [
        'exec',
        '--json',
        '--ephemeral',
        '--skip-git-repo-check',
        ...(canConfine
          ? ['--sandbox=workspace-write', `--add-dir=${run.scratch}`]
          : ['--sandbox=danger-full-access']),
        ...(model === undefined ? [] : [`--model=${model}`]),
        '-',
      ],
      env,
      files: { 'config.toml': config(context) },
    };
  },
};

function config({ baseUrl = 'https://api.openai.com/v1', keyVariable }: LaunchContext): string {
  const settings = {
    approval_policy: 'never',
    'analytics.enabled': false,
    'feedback.enabled': false,
    check_for_update_on_startup: false,
    web_search: 'disabled',
    'agents.enabled': false,
    'features.apps': false,
    'features.plugins': false,
    'features.unbounded_connection_retries': false,
    // A login shell would reset PATH, and lose the workspace's programs.
    allow_login_shell: false,
    'features.shell_snapshot': false,
    // With no markers it looks in no parent folder, and by default it cuts a guide off at 32 KiB.
    project_root_markers: [],
    project_doc_max_bytes: 10_000_000,
    // The built-in provider's retries cannot be set.
    model_provider: 'vibegate',
    'model_providers.vibegate.name': 'endpoint',
    'model_providers.vibegate.base_url': baseUrl,
    'model_providers.vibegate.env_key': keyVariable,
    'model_providers.vibegate.request_max_retries': 0,
    'model_providers.vibegate.stream_max_retries': 2,
  };
  // These values are written alike in JSON and TOML.
  return Object.entries(settings)
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
    .join('');
}
