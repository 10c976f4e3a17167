import { json, type Response } from './messages.ts';

export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Only an `HttpError` has a message that is meant for the caller. */
export function errorResponse(error: unknown): Response {
  if (error instanceof HttpError) return json(error.status, { error: error.message });
  return json(500, { error: 'Something went wrong.' });
}
