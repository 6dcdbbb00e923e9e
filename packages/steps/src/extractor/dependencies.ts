import * as z from 'zod';

type Condition = Record<string, string | boolean>;

/** A setting that means something only while others have these values. */
export interface Dependency {
  availableWhen: Condition;
  requiredWhen?: Condition;
}

const inWords = (condition: Condition): string =>
  Object.entries(condition)
    .map(([name, value]) => `${name} is ${JSON.stringify(value)}`)
    .join(' and ');

/**
 * Enforces the dependencies, and states them in the JSON Schema: as `if`, `then` and `else` for a validator, and as
 * `x-available-when` for a form. A form sends its hidden fields too, so a setting may always hold its default.
 */
export function withDependencies<Shape extends Record<string, z.ZodType>>(
  shape: Shape,
  dependencies: { [Name in keyof Shape]?: Dependency },
): z.ZodObject<Shape, z.core.$strict> {
  const entries = Object.entries(dependencies) as [string, Dependency][];
  const defaultOf = (name: string): unknown => shape[name]!.safeParse(undefined).data;
  const schemaOf = (condition: Condition): object => ({
    properties: Object.fromEntries(Object.entries(condition).map(([name, value]) => [name, { const: value }])),
    required: Object.keys(condition).filter((name) => condition[name] !== defaultOf(name)),
  });
  const allOf = entries.flatMap(([name, { availableWhen, requiredWhen }]) => {
    const unset = { properties: { [name]: { const: defaultOf(name) } } };
    const given = { required: [name], not: unset };
    return [
      { if: schemaOf(availableWhen), else: unset },
      ...(requiredWhen ? [{ if: { not: schemaOf(requiredWhen) }, else: given }] : []),
    ];
  });
  const marked = entries.map(([name, { availableWhen }]) => [
    name,
    shape[name]!.meta({ ...shape[name]!.meta(), 'x-available-when': availableWhen }),
  ]);

  return z
    .strictObject({ ...shape, ...Object.fromEntries(marked) } as Shape)
    .superRefine((settings: Record<string, unknown>, context) => {
      const holds = (condition: Condition): boolean =>
        Object.entries(condition).every(([name, value]) => settings[name] === value);
      for (const [name, { availableWhen, requiredWhen }] of entries) {
        const refuse = (message: string): void => context.addIssue({ code: 'custom', path: [name], message });
        const given = JSON.stringify(settings[name]) !== JSON.stringify(defaultOf(name));
        if (given && !holds(availableWhen)) refuse(`is only available when ${inWords(availableWhen)}`);
        if (!given && requiredWhen && holds(requiredWhen)) refuse(`is required when ${inWords(requiredWhen)}`);
      }
    })
    .meta({ allOf }) as z.ZodObject<Shape, z.core.$strict>;
}
