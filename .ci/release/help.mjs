// The command line as a schema, read from the help of every command.
import { objectOf } from './schemas.mjs'

/** Each entry of a help's lists, as its term and its description on one line. */
const entriesOf = (help) =>
  help
    .replace(/^(Arguments|Examples?):\n(.+\n?)*/gm, '')
    .replace(/\n {3,}/g, '  ')
    .split('\n')
    .filter((line) => /^ {2}\S/.test(line))
    .map((line) => line.trim().split(/ {2,}/))
    .map(([term, ...description]) => ({ term, description: description.join(' ') }))

function flagsOf({ term, description }) {
  const choices = /\(choices: ((?:"[^"]*"(?:, )?)+)/.exec(description)?.[1].match(/"[^"]*"/g)
  const value = choices ? { enum: choices.map((choice) => JSON.parse(choice)) } : { type: 'string' }
  const bare = { type: 'boolean' }
  const schema = term.includes('<') ? value : term.includes('[') ? { anyOf: [value, bare] } : bare
  return term.match(/(?<=^|, )--?[\w-]+/g).map((flag) => [flag, schema])
}

function inputOf(usage, entries) {
  const places = (usage.match(/<[^>]+>|\[[^\]]+\]/g) ?? []).filter((word) => !/^\[(options|command)\]$/.test(word))
  const positionals = places.map((word, i) => [
    `argument ${i + 1}`,
    { type: word.includes('...') ? ['string', 'array'] : 'string' },
  ])
  const required = positionals.filter((_, i) => places[i].startsWith('<')).map(([name]) => name)
  return objectOf([...positionals, ...entries.filter(({ term }) => term.startsWith('-')).flatMap(flagsOf)], required)
}

/** Subcommands are its properties, each under all its names. */
export async function commandSchema(machine, words = []) {
  const help = String(await machine.run(...words, '--help'))
  const [usage] = /^Usage: .*/m.exec(help)
  const entries = entriesOf(help)
  // A word that is no command gets its parent's help, which would lead round in a circle.
  const isGroup = usage.includes('[command]') && words.every((word) => usage.split(/[ |]/).includes(word))
  const properties = {}
  for (const { term } of entries.filter(({ term }) => isGroup && /^(?!help\b)[a-z]/.test(term))) {
    const names = term.split(' ')[0].split('|')
    const schema = await commandSchema(machine, [...words, names[0]])
    for (const name of names) properties[name] = schema
  }
  return { type: 'function', takes: inputOf(usage, entries), properties }
}
