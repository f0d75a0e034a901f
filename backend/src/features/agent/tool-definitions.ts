import type { AgentSession } from './contract'

/** The library and the MCP server have these four in common. */
export const TOOL_DESCRIPTIONS = {
  remember_fact: 'Store a fact for later sessions: a preference, a convention, something hard to find out again.',
  recall_memory: 'Search earlier sessions and notes. Gives short passages, each with a reference.',
  forget_memory: 'Delete a note that is wrong or out of date.',
  list_memories: 'List the stored notes.',
}

const text = { type: 'string' }
const INPUTS = {
  remember_fact: { properties: { fact: text, category: text }, required: ['fact'] },
  recall_memory: { properties: { query: text, limit: { type: 'integer' } }, required: ['query'] },
  forget_memory: { properties: { memory_id: text }, required: ['memory_id'] },
  list_memories: { properties: { category: text } },
}

export const toolDefinitions: AgentSession['toolDefinitions'] = (Object.keys(INPUTS) as (keyof typeof INPUTS)[]).map(
  (name) => ({ name, description: TOOL_DESCRIPTIONS[name], input_schema: { type: 'object', ...INPUTS[name] } }),
)
