import { HttpError } from '../http/errors.ts';
import { header, type Request } from '../http/messages.ts';
import type { Directory } from './directory.ts';
import type { User } from './user.ts';

export function authenticate(request: Request, directory: Directory): User {
  const token = /^Bearer (\S+)$/.exec(header(request, 'Authorization') ?? '')?.[1];
  const user = token === undefined ? undefined : directory.byToken(token);
  if (!user) throw new HttpError(401, 'Sign in first.');
  return user;
}
