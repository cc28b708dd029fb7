/** A value on one line, as the built-in boards write it. */
export function written(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(written).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
  const inside = fields.map(([key, inner]) => `${JSON.stringify(key)}: ${written(inner)}`);
  return inside.length > 0 ? `{ ${inside.join(', ')} }` : '{}';
}
