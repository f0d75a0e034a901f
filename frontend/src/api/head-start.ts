// Asks for the first page's slowest answers before the app's own code has run, so that the server works meanwhile. It
// imports nothing, since that would run first.

const [SESSIONS, WORK] = ['/api/memory/sessions', '/api/memory/work']
const asked = new Map<string, Promise<Response | undefined>>()

export function askEarly(): void {
  for (const address of location.pathname + location.search === '/' ? [SESSIONS, WORK] : [SESSIONS])
    asked.set(
      address,
      fetch(address).catch(() => undefined),
    )
}

/** Each is given once. Every change reloads the sessions, and what was asked before that is stale. */
export function takeAnswer(address: string): Promise<Response | undefined> | undefined {
  const answer = asked.get(address)
  if (!asked.delete(address) && address === SESSIONS) asked.clear()
  return answer
}
