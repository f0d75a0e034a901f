// Run it twice: `node examples/agent.mjs "My name is Ada"`, then `node examples/agent.mjs "What is my name?"`.
import { openCarryover } from 'carryover'

/** Stands in for a model: it knows only what it is told. */
const askModel = (system, prompt) =>
  `Your name is ${/name is (\w+)/.exec(`${system}\n${prompt}`)?.[1] ?? 'not known to me'}.`

const carryover = openCarryover()
const { provider } = await carryover.openSession('example')

const request = [{ role: 'user', content: process.argv[2] ?? 'Hello' }]
const { instructions } = await provider.invoking(request)
const reply = askModel(instructions, request[0].content)
await provider.invoked(request, [{ role: 'assistant', content: reply }])

console.log(reply)
await carryover.close()
