import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findTool, listTools } from '../src/catalogue.mjs';
import { createLoans } from '../src/loans.mjs';

const tools = Array.from({ length: 10 }, (_, index) => ({ id: index + 1, name: `Tool ${index + 1}` }));

test('a page holds its share of the tools', () => {
  assert.deepEqual(listTools(tools, { page: 2 }), { tools: tools.slice(5), page: 2, pages: 2, total: 10 });
});

test('a page past the end is missing', () => {
  assert.throws(() => listTools(tools, { page: 3 }), { status: 404 });
});

test('an empty catalogue has one empty page', () => {
  assert.deepEqual(listTools([]), { tools: [], page: 1, pages: 1, total: 0 });
});

test('a tool is found by its id', () => {
  assert.equal(findTool(tools, 4).name, 'Tool 4');
});

test('a tool can be lent again only after its loan has ended', () => {
  const loans = createLoans(tools);
  const { id } = loans.lend({ tool: 1, member: 'number 12' });
  assert.throws(() => loans.lend({ tool: 1, member: 'number 14' }), { message: 'Tool 1 is not available.' });
  loans.end(id);
  assert.equal(loans.lend({ tool: 1, member: 'number 14' }).member, 'number 14');
});
