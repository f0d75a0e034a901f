// Loads code when it is first called. A command then starts with the little that it runs, and not with the whole app.

type Call = (...args: never[]) => unknown

type Deferred<Given> = Given extends (...args: infer Args) => infer Result
  ? (...args: Args) => Promise<Awaited<Result>>
  : never

/** Stand-ins for these functions of a module. */
export function onDemand<Module extends Record<Name, Call>, Name extends string>(
  load: () => Promise<Module>,
  ...names: Name[]
): { [One in Name]: Deferred<Module[One]> } {
  const standIns = names.map((name) => [name, async (...args: never[]) => (await load())[name](...args)])
  return Object.fromEntries(standIns) as { [One in Name]: Deferred<Module[One]> }
}
