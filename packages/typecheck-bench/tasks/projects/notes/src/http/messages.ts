export type Method = 'GET' | 'POST' | 'DELETE';

export interface Request {
  method: Method;
  /** The path and the query, as they came. */
  url: string;
  headers: Record<string, string>;
  body?: string;
}

export interface Response {
  status: number;
  body: string;
}

export function json(status: number, value: object): Response {
  return { status, body: JSON.stringify(value) };
}

export function header(request: Request, name: string): string | undefined {
  return Object.entries(request.headers).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}
