import { HttpError } from '../http/errors.ts';
import type { Method, Request, Response } from '../http/messages.ts';
import { type Query, splitUrl } from '../http/query.ts';
import type { User } from '../users/user.ts';
import { matchPath, type Params } from './pattern.ts';

export interface Call {
  user: User;
  params: Params;
  query: Query;
  body: string;
  readHeader(name: string): string | undefined;
}

export interface Route {
  method: Method;
  pattern: string;
  handle(call: Call): Response;
}

export function dispatch(routes: readonly Route[], request: Request, user: User): Response {
  const { path, query } = splitUrl(request.url);
  let isKnownPath = false;
  for (const route of routes) {
    const params = matchPath(route.pattern, path);
    if (!params) continue;
    if (route.method === request.method) {
      const readHeader = (name: string): string | undefined => request.headers[name];
      return route.handle({ user, params, query, body: request.body ?? '', readHeader });
    }
    isKnownPath = true;
  }
  throw isKnownPath ? new HttpError(405, 'Method not allowed.') : new HttpError(404, 'No such route.');
}
