// The projects and sessions from which a store is made.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Transcript } from './transcript.mjs'

const PIN = 'Prices are integer cents, never floats.'
export const PASSAGE = 'Refunds go back to the card that paid.'

const utf16le = (text) => Buffer.from(text, 'utf16le')
const utf16be = (text) => utf16le(text).swap16()
/** Windows-1252 is Latin-1 but for 0x80 to 0x9f, where it has these among others. */
const WESTERN = { '€': '\x80', '“': '\x93', '”': '\x94' }
const windows1252 = (text) =>
  Buffer.from(
    text.replace(/[€“”]/g, (letter) => WESTERN[letter]),
    'latin1',
  )

/** `shop` is a git repository, and `worktree` a worktree of it. */
export async function makeProjects(machine) {
  const names = ['shop', 'worktree', 'blog', 'legacy', 'diary']
  const projects = Object.fromEntries(names.map((name) => [name, join(machine.folder, name)]))
  for (const folder of Object.values(projects)) mkdirSync(folder)
  const author = ['-c', 'user.name=Dev', '-c', 'user.email=dev@example.com']
  const git = (...args) => machine.exec('git', [...author, ...args], { cwd: projects.shop })
  await git('init', '--initial-branch', 'main')
  await git('remote', 'add', 'origin', 'https://example.com/dev/shop.git')
  await git('commit', '--allow-empty', '--message', 'Start')
  await git('worktree', 'add', '-b', 'coupons', projects.worktree)
  return projects
}

/** Gives the sessions by name. `added` and `excluded` are not on disk yet. */
export function writeSessions(machine, { shop, worktree, blog, legacy, diary }, hasGuessedEncodings) {
  let day = 0
  const aSession = (cwd, encode) => new Transcript(machine, cwd, ++day, encode)
  const todos = [
    { content: 'Round the tax', status: 'completed' },
    { content: 'Migrate old invoices', status: 'pending' },
  ]
  const question = {
    question: 'Which queue?',
    options: ['Redis', 'Postgres'].map((label) => ({ label, description: `Use ${label}` })),
  }
  const sessions = {
    billing: aSession(shop)
      .turn(`Build the billing module.\n\n##keepit1.00##${PIN}`, `Understood. ${PASSAGE}`)
      .turn('##keepit0.50##The provider retries a webhook after 10 seconds.', 'The handler is idempotent.')
      .turn('##keepit0.70##Staging runs on port 8081.', '##keepit1.00##The ledger is append-only.')
      .work(8)
      .user('Plan the rest, for 東京 too.')
      .call('TodoWrite', { todos }, 'Todos have been modified.')
      .call('AskUserQuestion', { questions: [question] }, 'Answered.', { answers: { 'Which queue?': 'Postgres' } })
      .reply('The queue will be a table.'),
    grown: aSession(shop).turn('Add a basket.', 'The basket holds up to fifty items.').work(2),
    rewritten: aSession(shop).turn('Sketch the checkout.', 'It has three pages.'),
    delegating: aSession(shop)
      .user('Find out why the export is slow.')
      .lateReport('The export sorts every row twice.')
      .reply('An agent is looking.'),
    trashed: aSession(shop).turn('##keepit0.80##Banners are teal.', 'The banner is teal now.').work(2),
    untrashed: aSession(shop).turn('Rename the till.', 'It is called the register.'),
    purged: aSession(shop).turn('Draft the zeppelin offer.', 'The zeppelin offer is drafted.'),
    coupons: aSession(worktree).turn('##keepit1.00##Coupons never stack.', 'One coupon an order.').work(2),
    feed: aSession(blog).turn('Add a feed.', 'The feed is Atom.'),
    imported: aSession(legacy).turn('Read the old ledger files.', 'They are fixed-width text.'),
    beforeExclusion: aSession(diary).turn('Start a diary.', 'It has one page a day.'),
  }
  sessions.delegating.sideFiles['tool-results/toolu_long.txt'] = Buffer.from('A result too long to keep inline.\n')
  const later = {
    added: aSession(blog).turn('Add comments.', 'Comments wait for approval.'),
    excluded: aSession(diary).turn('Write of the marmot.', 'The marmot slept.'),
  }
  // No byte-order mark tells what these are.
  const guessed = hasGuessedEncodings && {
    littleEndian: aSession(legacy, utf16le).turn('Grüße aus Köln', 'こんにちは 🙂').turn('Noch eins', 'Schön.'),
    bigEndian: aSession(legacy, utf16be).turn('Привет из Томска', 'Καλημέρα').turn('Ещё раз', 'Готово.'),
    western: aSession(legacy, windows1252).turn('Le café coûte 3 €', 'Il a dit “déjà”.').turn('Et le thé ?', 'Pareil.'),
  }
  for (const session of Object.values({ ...sessions, ...guessed })) session.save()
  return { ...sessions, ...guessed, ...later }
}
