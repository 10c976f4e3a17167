import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { OPENAPI_FILE } from '../../../../testing/real.ts';

interface Schema {
  $ref?: string;
  type?: string;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
}
type Content = { $ref?: string; content?: Record<string, { schema: Schema }> };
interface Operation {
  parameters?: { $ref?: string; name: string; in: string; schema: Schema }[];
  requestBody?: Content;
  responses: Record<string, Content>;
}

let loaded: { paths: Record<string, Record<string, Operation>> } | undefined;
const description = () => (loaded ??= JSON.parse(readFileSync(OPENAPI_FILE, 'utf8')));
const ajv = new Ajv({
  strict: false,
  validateFormats: false,
  validateSchema: false,
  code: { optimize: false },
});
const validators = new Map<Schema, ReturnType<Ajv['compile']>>();

/** GitHub's own description of a route such as `GET /user`. Each check throws what it finds wrong. */
export function describedRoute(route: string) {
  const [method = '', path = ''] = route.split(' ');
  const operation: Operation = description().paths[path][method.toLowerCase()];
  const schemaOf = (part?: Content) => part && follow(part).content?.['application/json']?.schema;
  return {
    checkRequest(query: URLSearchParams, body: object | undefined) {
      const parameters = (operation.parameters ?? []).map(follow).filter((each) => each.in === 'query');
      for (const [name, value] of query) {
        const schema = parameters.find((each) => each.name === name)?.schema;
        if (!schema) throw new Error(`${route} has no parameter ${name}`);
        check(`${route}?${name}`, schema, schema.type === 'integer' ? Number(value) : value);
      }
      const schema = schemaOf(operation.requestBody);
      if (!schema) return;
      check(route, schema, body);
      const unknown = Object.keys(body ?? {}).find((key) => schema.properties && !(key in schema.properties));
      if (unknown) throw new Error(`${route} takes no ${unknown}`);
    },
    /** Adds the fields that GitHub always sends and Vibegate does not read, and checks the whole. */
    completeReply(status: number, data: unknown) {
      const schema = schemaOf(operation.responses[status]);
      if (!schema) throw new Error(`${route} is not described as answering ${status}`);
      const whole = complete(schema, data);
      check(`The ${status} of ${route}`, schema, whole);
      return whole;
    },
  };
}

function follow<Part extends { $ref?: string }>(part: Part): Part {
  const steps = part.$ref?.split('/').slice(1);
  return steps ? follow(steps.reduce((parent, step) => parent[step], description())) : part;
}

function check(what: string, schema: Schema, value: unknown) {
  const validate = validators.get(schema) ?? ajv.compile(forAjv(schema) as object);
  validators.set(schema, validate);
  if (!validate(value)) throw new Error(`${what}: ${ajv.errorsText(validate.errors)}`);
}

/** Registers each schema that is referred to, and words OpenAPI's extras as JSON Schema. */
function forAjv(part: unknown): unknown {
  if (Array.isArray(part)) return part.map(forAjv);
  if (typeof part !== 'object' || part === null) return part;
  const { $ref, nullable, discriminator: _, example: __, ...rest } = part as Record<string, unknown>;
  if (typeof $ref === 'string') {
    const name = $ref.split('/').at(-1) ?? '';
    if (!(name in ajv.schemas)) ajv.addSchema(forAjv(follow({ $ref })) as object, name);
    return { $ref: name };
  }
  const schema = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, forAjv(value)]));
  return nullable ? { anyOf: [{ type: 'null' }, schema] } : schema;
}

function complete(reference: Schema, given: unknown): unknown {
  const schema: Schema & { nullable?: boolean; oneOf?: Schema[]; allOf?: Schema[] } = follow(reference);
  if (Array.isArray(given)) return given.map((item) => complete(schema.items ?? {}, item));
  if (given !== undefined && (typeof given !== 'object' || given === null)) return given;
  if (given === undefined && schema.nullable) return null;
  if (schema.allOf) return schema.allOf.reduce((value, part) => complete(part, value), given);
  if (schema.oneOf) return complete(schema.oneOf.find((each) => follow(each).properties) ?? {}, given);
  if (given === undefined && !schema.properties) {
    return (
      schema.enum?.[0] ??
      { string: '', integer: 0, number: 0, boolean: false, array: [] }[schema.type ?? ''] ??
      {}
    );
  }
  const fields = (given ?? {}) as Record<string, unknown>;
  const names = new Set([...(schema.required ?? []), ...Object.keys(fields)]);
  return Object.fromEntries(
    [...names].map((name) => [name, complete(schema.properties?.[name] ?? {}, fields[name])]),
  );
}
