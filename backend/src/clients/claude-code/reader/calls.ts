import type { Action, Call, Edit, Task } from '../../../conversation/conversation'
import { isObject, objectOf, objectsOf, stringOf, type Json } from '../../../system/json'
import { lineOf, textOf } from '../../../system/text'

/** What each tool does, and the input fields that may name its target. */
const TOOLS = new Map<string, [Action, ...string[]]>([
  ['Read', ['read', 'file_path']],
  ['NotebookRead', ['read', 'notebook_path']],
  ['Edit', ['change', 'file_path']],
  ['MultiEdit', ['change', 'file_path']],
  ['Write', ['change', 'file_path']],
  ['NotebookEdit', ['change', 'notebook_path']],
  ['Bash', ['command', 'command']],
  ['PowerShell', ['command', 'command']],
  ['Grep', ['search', 'pattern']],
  ['Glob', ['search', 'pattern']],
  ['LS', ['search', 'path']],
  ['WebSearch', ['search', 'query']],
  ['WebFetch', ['search', 'url']],
  ['Task', ['delegate', 'description']],
  ['Agent', ['delegate', 'description']],
  ['ExitPlanMode', ['plan', 'plan']],
  ['exit_plan_mode', ['plan', 'plan']],
  ['AskUserQuestion', ['question']],
  ['TodoWrite', ['tasks']],
  ['TaskCreate', ['tasks', 'subject']],
  ['TaskUpdate', ['tasks']],
])
const OTHER_TARGETS = ['command', 'file_path', 'filePath', 'path', 'url', 'query', 'skill', 'title', 'name', 'id']
const MAX_INPUT_DEPTH = 8

export const toolsThat = (...actions: Action[]): string[] =>
  [...TOOLS].filter(([, [action]]) => actions.includes(action)).map(([tool]) => tool)

function describeInput(value: unknown, depth = 0): string {
  if (typeof value === 'string') return textOf(value)
  if (typeof value !== 'object' || value === null) return String(value)
  if (depth === MAX_INPUT_DEPTH) return '…'
  if (isObject(value)) return describeFields(Object.entries(value), depth)
  return (value as unknown[]).map((item) => `- ${indented(describeInput(item, depth + 1))}`).join('\n')
}

const indented = (text: string): string => text.replaceAll('\n', '\n  ')

/** A line for each field. Lists and objects go below their name, indented. */
const describeFields = (fields: [string, unknown][], depth: number): string =>
  fields
    .map(([key, field]) => {
      const text = describeInput(field, depth + 1)
      const isNested = typeof field === 'object' && field !== null && text !== ''
      return `${lineOf(key)}:${isNested ? indented(`\n${text}`) : ` ${text}`}`
    })
    .join('\n')

function taskOf(id: string, subject: unknown, status: unknown): Task {
  return { id, ...(lineOf(subject) && { subject: lineOf(subject) }), ...(lineOf(status) && { status: lineOf(status) }) }
}

function taskChanges(tool: string, input: Json, callId: string): Pick<Call, 'tasks' | 'taskChange'> {
  if (tool === 'TaskCreate') return { tasks: [taskOf(callId, input.subject, 'pending')], taskChange: 'create' }
  if (tool === 'TaskUpdate')
    return { tasks: [taskOf(describeInput(input.taskId), input.subject, input.status)], taskChange: 'update' }
  const tasks = objectsOf(input.todos).map((todo, i) => taskOf(`todo-${i}`, todo.content, todo.status))
  return { tasks, taskChange: 'replace' }
}

/** A `tool_use` block as a call, still without its result. */
export function readCall(block: Json): Call {
  const id = stringOf(block.id)
  const tool = lineOf(block.name) || 'Tool'
  const input = objectOf(block.input)
  const [action, ...targetKeys] = TOOLS.get(tool) ?? ['other', ...OTHER_TARGETS]
  const targetKey = targetKeys.find((key) => typeof input[key] === 'string') ?? ''
  const rest = Object.entries(input).filter(([key]) => key !== targetKey)
  const call: Call = {
    kind: 'call',
    id,
    tool,
    name: tool.replace(/^mcp__/, '').replaceAll('__', ' '),
    action,
    target: textOf(input[targetKey]),
    input: describeFields(rest, 0),
    output: '',
  }
  if (action === 'change') call.edits = editsIn(input)
  if (action === 'question') {
    call.questions = objectsOf(input.questions).map(({ question, options }) => ({
      question: lineOf(question),
      options: objectsOf(options).map(({ label, description }) => ({
        label: lineOf(label),
        description: lineOf(description),
      })),
    }))
  }
  return action === 'tasks' ? { ...call, ...taskChanges(tool, input, id) } : call
}

function editsIn(input: Json): Edit[] {
  return [input, ...objectsOf(input.edits)]
    .map((edit) => ({
      before: textOf(edit.old_string),
      after: textOf(edit.new_string ?? edit.content ?? edit.new_source),
    }))
    .filter(({ before, after }) => before !== after)
}
