import { toJsonSchemaDefs } from '@valibot/to-json-schema';
import {
  effectFieldsSchema,
  effectSchema,
  raceSchema,
  snakeSchema,
} from '../../src/boards/format/schema';

/** The JSON Schema for editors, from the loader's own schemas. */
export function boardJsonSchema() {
  const definitions = toJsonSchemaDefs(
    { race: raceSchema, snake: snakeSchema, effect: effectSchema },
    {
      overrideRef: ({ referenceId }) => `#/definitions/${referenceId}`,
      // Wherever an effect is spelled out, it has exactly one key.
      overrideSchema: ({ valibotSchema, jsonSchema }) =>
        valibotSchema === effectFieldsSchema
          ? { ...jsonSchema, minProperties: 1, maxProperties: 1 }
          : undefined,
    },
  );
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A flight-chess board',
    // VS Code reads these two, and then accepts what the loader accepts.
    allowComments: true,
    allowTrailingCommas: true,
    if: { properties: { game: { const: 'snake' } }, required: ['game'] },
    then: { $ref: '#/definitions/snake' },
    else: { $ref: '#/definitions/race' },
    definitions,
  };
}
