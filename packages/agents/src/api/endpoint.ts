export interface Endpoint {
  readonly protocol: 'anthropic' | 'openai';
  readonly model: string;
  readonly baseUrl: string;
  readonly apiKey?: string;
  /** Anthropic's protocol only: a bearer token, which gateways take in place of a key. */
  readonly authToken?: string;
  /** The variable that holds the key or the token. */
  readonly keyVariable?: string;
  /** The vendors' own endpoints report no cost. A gateway may. */
  readonly isVendor: boolean;
}

export interface EndpointOptions {
  readonly baseUrl?: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
}

const PROTOCOLS = {
  anthropic: {
    vendorUrl: 'https://api.anthropic.com',
    urlVariables: ['ANTHROPIC_BASE_URL'],
    keyVariable: 'ANTHROPIC_API_KEY',
  },
  openai: {
    vendorUrl: 'https://api.openai.com/v1',
    urlVariables: ['OPENAI_BASE_URL', 'OPENAI_API_BASE'],
    keyVariable: 'OPENAI_API_KEY',
  },
} as const;

/** Turns `PROTOCOL/MODEL` and the environment into a place to call, or throws what is lacking. */
export function findEndpoint(argument: string, { baseUrl, env = process.env }: EndpointOptions): Endpoint {
  const [protocol, ...rest] = argument.split('/');
  const model = rest.join('/');
  if ((protocol !== 'anthropic' && protocol !== 'openai') || model === '') {
    throw new Error(
      `The api driver expects anthropic/MODEL or openai/MODEL, but got "${argument}". For LiteLLM, Ollama and the like, use openai/MODEL and set OPENAI_BASE_URL.`,
    );
  }
  const { vendorUrl, urlVariables, keyVariable } = PROTOCOLS[protocol];
  const read = (name: string): string | undefined => env[name]?.trim() || undefined;
  const variable = urlVariables.find((name) => read(name));
  const url = parseUrl(baseUrl ?? (variable && read(variable)) ?? vendorUrl, baseUrl ? 'baseUrl' : variable);
  const isVendor = url.hostname === new URL(vendorUrl).hostname;

  const apiKey = read(keyVariable);
  const authToken = protocol === 'anthropic' && !apiKey ? read('ANTHROPIC_AUTH_TOKEN') : undefined;
  if (!apiKey && !authToken && (protocol === 'anthropic' || isVendor)) {
    const otherwise = protocol === 'openai' ? ', or set OPENAI_BASE_URL to an endpoint that needs none' : '';
    throw new Error(`api:${argument} needs a key, but ${keyVariable} is not set. Set it${otherwise}.`);
  }

  const base = url.href.replace(/\/+$/, '');
  // Anthropic's own tools take a URL without the version, and the AI SDK one with it.
  const lacksVersion = protocol === 'anthropic' ? !base.endsWith('/v1') : url.pathname === '/' && isVendor;
  return {
    protocol,
    model,
    baseUrl: lacksVersion ? `${base}/v1` : base,
    apiKey,
    authToken,
    isVendor,
    keyVariable: apiKey ? keyVariable : authToken && 'ANTHROPIC_AUTH_TOKEN',
  };
}

function parseUrl(text: string, source = 'baseUrl'): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search || url.hash)) {
    return url;
  }
  // The value is not shown, since it may hold a password.
  throw new Error(
    `${source} should be an http or https URL with no user, password or query, as in http://localhost:11434/v1.`,
  );
}
