import { toJsonSchemaDefs } from '@valibot/to-json-schema';
import { effectSchema, raceSchema, snakeSchema } from '../../src/boards/schema';

/** The JSON Schema for editors, from the loader's own schemas. */
export function boardJsonSchema() {
  const definitions = toJsonSchemaDefs(
    { race: raceSchema, snake: snakeSchema, effect: effectSchema },
    { overrideRef: ({ referenceId }) => `#/definitions/${referenceId}` },
  );
  Object.assign(definitions.effect.anyOf![0], { minProperties: 1, maxProperties: 1 });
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
