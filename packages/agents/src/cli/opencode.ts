import { join } from 'node:path';
import type { Driver, LaunchContext } from './driver.ts';
import { parseOpencode } from './opencode-parser.ts';

const GUIDE_FILE = 'AGENTS.md';

/** The providers whose variables do not follow from their name. */
const PROVIDERS: Readonly<Record<string, Pick<Driver, 'keyVariables' | 'keylessVariables'>>> = {
  google: { keyVariables: ['GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY'] },
  'amazon-bedrock': {
    keyVariables: ['AWS_BEARER_TOKEN_BEDROCK'],
    keylessVariables: ['AWS_ACCESS_KEY_ID', 'AWS_WEB_IDENTITY_TOKEN_FILE'],
  },
  'google-vertex': { keyVariables: ['GOOGLE_VERTEX_API_KEY'], keylessVariables: ['GOOGLE_CLOUD_PROJECT'] },
};

/** Its keys and endpoint depend on the provider in `PROVIDER/MODEL`. */
export function opencode(argument: string): Driver {
  const [, provider, model] = /^([\w.-]+)\/(.+)$/.exec(argument) ?? [];
  if (provider === undefined || model === undefined) {
    throw new Error(
      'The opencode driver needs a provider and a model, as in "opencode:anthropic/claude-sonnet-4-6".',
    );
  }
  const prefix = provider.toUpperCase().replaceAll(/\W/g, '_');
  return {
    id: 'opencode',
    program: 'opencode',
    install: 'with "npm install --global opencode-ai"',
    guideFile: GUIDE_FILE,
    keyVariables: [`${prefix}_API_KEY`],
    ...PROVIDERS[provider],
    baseUrlVariable: `${prefix}_BASE_URL`,
    createParser: parseOpencode,
    launch: (context) => ({
      // Without a title it pays a model to write one. It tells of its retries only in its log.
      args: [
        'run',
        '--format=json',
        '--pure',
        '--auto',
        '--title=trial',
        '--print-logs',
        '--log-level=ERROR',
        `--model=${argument}`,
      ],
      env: {
        XDG_CONFIG_HOME: join(context.folder, 'config'),
        XDG_DATA_HOME: join(context.folder, 'data'),
        XDG_STATE_HOME: join(context.folder, 'state'),
        XDG_CACHE_HOME: join(context.folder, 'cache'),
        OPENCODE_DISABLE_AUTOUPDATE: '1',
        OPENCODE_DISABLE_CLAUDE_CODE: '1',
        OPENCODE_DISABLE_EXTERNAL_SKILLS: '1',
        OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
        OPENCODE_DISABLE_MODELS_FETCH: '1',
        OPENCODE_DISABLE_PROJECT_CONFIG: '1',
      },
      files: {
        'config/opencode/opencode.json': JSON.stringify(config(provider, model, context)),
        // Unless its plugin kit looks installed, it downloads that for every trial, even with plugins off.
        'config/opencode/node_modules/.keep': '',
        'config/opencode/package-lock.json': JSON.stringify({
          packages: { '': { dependencies: { '@opencode-ai/plugin': '*' } } },
        }),
      },
    }),
  };
}

function config(provider: string, model: string, { run, baseUrl, keyVariable }: LaunchContext): object {
  // `ANTHROPIC_BASE_URL` is usually written without the `/v1` that opencode needs.
  const baseURL = provider === 'anthropic' ? baseUrl?.replace(/(\/v1)?\/?$/, '/v1') : baseUrl;
  return {
    share: 'disabled',
    snapshot: false,
    // Its own search for instructions is off, since it would go through every parent folder.
    instructions: [join(run.workspace, GUIDE_FILE)],
    permission: { webfetch: 'deny', websearch: 'deny', task: 'deny' },
    enabled_providers: [provider],
    provider: {
      [provider]: {
        options: { baseURL, apiKey: keyVariable && `{env:${keyVariable}}` },
        // Naming the model lets it use one that is newer than its catalogue.
        models: { [model]: {} },
      },
    },
  };
}
