import { createApp } from '../src/app.ts';
import type { Method } from '../src/http/messages.ts';

const USERS = [
  { id: 'u1', fullName: 'Mina Park', role: 'member', token: 'mina' },
  { id: 'u2', fullName: 'Robert Osei', nickname: 'Bob', role: 'moderator', token: 'bob' },
] as const;

const NOTES = [
  { id: 1, createdBy: 'u1', title: 'House rules', tags: [], pinned: true },
  { id: 2, createdBy: 'u2', title: 'Release plan', tags: ['ci/cd'], pinned: true },
  { id: 3, createdBy: 'u9', title: 'C++ tips', tags: ['c++'], pinned: false },
  { id: 4, createdBy: 'u1', title: 'Lunch places', tags: ['café'], pinned: false },
];

/** Calls a fresh app as the user with this token. */
export function call(token: string, method: Method, url: string): { status: number; body: string } {
  return createApp(USERS, NOTES)({ method, url, headers: { authorization: `Bearer ${token}` } });
}

export function listed(url: string): { id: number; author: string }[] {
  return JSON.parse(call('mina', 'GET', url).body).items;
}
