// The journal over HTTP. One server serves each engine's cases, and every case has a session of its own.
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { onBothEngines } from '../../testing/engines'
import { aMachine } from '../../testing/machine'
import { serve } from '../../testing/server'

const CHOICES = [
  { id: 'pg', description: 'PostgreSQL', implications: { pros: ['JSONB'] } },
  { id: 'lite', description: 'SQLite' },
]
const nested = (depth) => (depth === 0 ? 1 : { inner: nested(depth - 1) })

onBothEngines((newDatabase) => {
  const cleanUps = []
  let api, failure, sessionId, session_id, query
  beforeAll(async () => {
    ;({ api, failure } = await serve(
      aMachine({ databaseUrl: newDatabase(), cleanUp: (step) => cleanUps.unshift(step) }),
    ))
  })
  afterAll(async () => {
    for (const step of cleanUps) await step()
  })
  beforeEach(async ({ task }) => {
    sessionId = session_id = (
      await api.createJournalSession({ body: { user_id: task.id, metadata: { client: 'web' } } })
    ).session_id
    query = { session_id }
  })
  const add = (route, body) => api[route]({ body: { session_id, ...body } })
  const intend = (intent_text = 'Design the schema', more = {}) =>
    add('createIntent', { intent_text, intent_type: 'feature_request', ...more })
  const ask = async () =>
    add('createChoicePoint', { intent_id: (await intend()).intent_id, question: 'Which engine?', choices: CHOICES })
  const remember = (context_data, agent_type = 'kana') => add('createContext', { agent_type, context_data })
  const texts = async (more) =>
    (await api.listIntents({ query: { ...query, ...more } })).intents.map(({ intent_text }) => intent_text)

  describe('sessions', () => {
    it('start active, without a project, and have a summary that counts each kind once', async () => {
      await api.completeIntent({ ...(await intend()), body: {} })
      await ask()
      for (const intensity of [0.1, 0.2, 0.3]) await add('createResonance', { state: 'aligned', intensity, agents: [] })
      await add('createCycle', { phase: 'intake' })
      expect(await api.getSession({ sessionId })).toMatchObject({
        status: 'active',
        project_id: null,
        metadata: { client: 'web' },
        summary: { total_intents: 2, completed_intents: 1, resonance_events: 3, choice_points: 1, breathing_cycles: 1 },
      })
    })
    it('may name a project', async () => {
      expect(await add('createJournalSession', { user_id: 'a', project_id: '-srv-shop' })).toMatchObject({
        project_id: '-srv-shop',
      })
    })
    it('move on with a heartbeat, which adds to the metadata', async () => {
      const before = await api.getSession({ sessionId })
      const after = await api.heartbeat({ sessionId, body: { metadata: { tab: 2 } } })
      expect([after.metadata, after.last_active > before.last_active]).toEqual([{ client: 'web', tab: 2 }, true])
    })
    it("are listed as a user's active ones until their status changes", async ({ task }) => {
      const active = async () =>
        (await api.listJournalSessions({ query: { user_id: task.id, status: 'active' } })).sessions
      expect(await active()).toMatchObject([{ session_id }])
      await api.setSessionStatus({ sessionId, body: { status: 'completed' } })
      await intend()
      expect(await active()).toEqual([])
    })
    it('continue with the latest contexts, the pending choices and the last intent', async () => {
      await remember({ step: 1 })
      await remember({ step: 2 })
      const { choice_point_id } = await ask()
      await intend('The last one')
      await api.setSessionStatus({ sessionId, body: { status: 'paused' } })
      expect(await api.continueSession({ sessionId })).toMatchObject({
        session: { status: 'active' },
        agent_contexts: { kana: { step: 2 } },
        pending_choices: [{ choice_point_id }],
        last_intent: { intent_text: 'The last one' },
      })
    })
  })

  describe('intents', () => {
    it('are pending at first, and complete with an outcome', async () => {
      const intent = await intend('One', { priority: 8, parent_intent_id: null })
      expect(intent).toMatchObject({ status: 'pending', priority: 8, derived: false, completed_at: null })
      const done = await api.completeIntent({ ...intent, body: { outcome: { learnings: ['a'] } } })
      expect(done).toMatchObject({
        status: 'completed',
        outcome: { learnings: ['a'] },
        completed_at: expect.any(String),
      })
      expect(await api.updateIntent({ ...intent, body: { status: 'in_progress' } })).toMatchObject({
        completed_at: null,
      })
    })
    it('are listed oldest first, by status and in pages', async () => {
      for (const text of ['a', 'b', 'c']) await intend(text)
      await api.updateIntent({ ...(await intend('d')), body: { status: 'deferred', intent_text: 'e' } })
      expect([await texts(), await texts({ status: 'deferred' })]).toEqual([['a', 'b', 'c', 'e'], ['e']])
      expect(await api.listIntents({ query: { ...query, limit: 1, offset: 1 } })).toMatchObject({
        intents: [{ intent_text: 'b' }],
        total: 4,
      })
    })
    it.each([
      ['メモリ', 'PostgreSQL実装のメモリ管理機能設計'],
      ['管理 postgresql', 'PostgreSQL実装のメモリ管理機能設計'],
      ['ÄRGER', 'Kein Ärger'],
      ['100%', 'Cover 100% of it'],
      ['a_b', 'Rename a_b'],
    ])('are found by "%s"', async (q, text) => {
      for (const other of ['Cover 1000 of axb', text]) await intend(other)
      expect(await texts({ q })).toEqual([text])
    })
    it('have sub-intents, which outlive them while their choice points do not', async () => {
      const { intent_id } = await ask()
      const child = await intend('Child', { parent_intent_id: intent_id })
      expect((await api.getIntent({ intent_id })).sub_intents).toEqual([child])
      await api.deleteIntent({ intent_id })
      expect(await api.getIntent(child)).toMatchObject({ parent_intent_id: null })
      expect((await api.listChoicePoints({ query })).total).toBe(0)
    })
    it('cannot be put below themselves', async () => {
      const parent = await intend()
      const child = await intend('Child', { parent_intent_id: parent.intent_id })
      expect(await failure('updateIntent', { ...parent, body: { parent_intent_id: child.intent_id } })).toMatchObject({
        status: 400,
      })
    })
    it('lose secrets, NULs and half surrogates, and nothing else', async () => {
      expect(
        await intend('Use password=hunter2x9\0 \\u0000 \ud800', { metadata: { 'k\0\udc00': ['\0😀'] } }),
      ).toMatchObject({
        intent_text: 'Use password=[redacted: password] \\u0000 \ufffd',
        metadata: { 'k\ufffd': ['😀'] },
      })
    })
  })

  it('lists resonances by state, with their mean', async () => {
    for (const [state, intensity] of [
      ['aligned', 0.8],
      ['aligned', 0.9],
      ['conflicted', 0],
    ])
      await add('createResonance', { state, intensity, agents: ['yuno', 'kana'] })
    expect(await api.listResonances({ query: { ...query, state: 'aligned' } })).toMatchObject({
      total: 2,
      avg_intensity: 0.85,
      resonances: [{ agents: ['yuno', 'kana'] }, {}],
    })
  })

  describe('contexts', () => {
    it('count for each agent, and point at the version that follows', async () => {
      const [, other, second] = [await remember({ n: 1 }), await remember({}, 'reviewer'), await remember({ n: 2 })]
      expect([other.version, second.version]).toEqual([1, 2])
      expect(await api.latestContext({ query: { ...query, agent_type: 'kana' } })).toEqual(second)
      expect((await api.listContexts({ query: { ...query, agent_type: 'kana' } })).contexts).toMatchObject([
        { superseded_by: second.context_id },
        { superseded_by: null },
      ])
    })
    it('merge into a new version', async () => {
      await remember({ a: { b: 1 }, c: [1] })
      expect(await add('mergeContext', { agent_type: 'kana', context_data: { a: { d: 2 }, c: [2] } })).toMatchObject({
        version: 2,
        context_data: { a: { b: 1, d: 2 }, c: [2] },
      })
    })
    it('stay gapless, and lose no merge, under parallel writes', async () => {
      const all = await Promise.all(
        Array.from({ length: 30 }, (_, i) => add('mergeContext', { agent_type: 'tsumu', context_data: { [i]: i } })),
      )
      all.sort((a, b) => a.version - b.version)
      expect(all.map(({ version, context_data }) => [version, Object.keys(context_data).length])).toEqual(
        all.map((_, i) => [i + 1, i + 1]),
      )
    })
  })

  it('keeps the options not taken, and an earlier decision as history', async () => {
    const point = await ask()
    const pending = async () => (await api.listChoicePoints({ query: { ...query, status: 'pending' } })).total
    expect([point.status, await pending()]).toEqual(['pending', 1])
    const { decided_at } = await api.decide({
      ...point,
      body: { selected_choice_id: 'pg', decision_rationale: '並行性' },
    })
    expect(await api.decide({ ...point, body: { selected_choice_id: 'lite' } })).toMatchObject({
      status: 'decided',
      selected_choice_id: 'lite',
      decision_rationale: null,
      choices: CHOICES,
      history: [{ selected_choice_id: 'pg', decision_rationale: '並行性', decided_at }],
    })
    expect(await pending()).toBe(0)
  })

  it.each([true, false])('ends a cycle with success %s, and joins its data', async (success) => {
    const cycle = await add('createCycle', { phase: 'structuring', phase_data: { a: 1 } })
    expect(cycle.success).toBeNull()
    await api.completeCycle({ ...cycle, body: { success, phase_data: { b: 2 } } })
    expect((await api.listCycles({ query })).breathing_cycles).toMatchObject([
      { success, phase_data: { a: 1, b: 2 }, completed_at: expect.any(String) },
    ])
  })

  describe('snapshots', () => {
    it("hold the caller's data if given, and are found by all of their tags", async () => {
      const own = await add('createSnapshot', {
        snapshot_type: 'milestone',
        snapshot_data: { intents: [7] },
        tags: ['a', '節目'],
      })
      await add('createSnapshot', { tags: ['a'] })
      expect((await api.listSnapshots({ query: { ...query, tags: '節目,a' } })).snapshots).toEqual([own])
      expect((await api.restoreSnapshot({ ...own, body: { apply: true } })).snapshot_data).toEqual({ intents: [7] })
    })
    it('capture the state otherwise, and a plain restore changes nothing', async () => {
      const intent = await intend()
      const snapshot = await add('createSnapshot', {})
      await api.completeIntent({ ...intent, body: {} })
      expect(await api.restoreSnapshot({ ...snapshot, body: {} })).toMatchObject({
        applied: false,
        snapshot_data: { intents: [intent] },
      })
      expect((await api.getIntent(intent)).status).toBe('completed')
    })
    it('set statuses and contexts back when applied, delete nothing, and can be undone', async () => {
      const [intent] = [await intend('Early'), await remember({ n: 1 })]
      const snapshot = await add('createSnapshot', {})
      await Promise.all([api.completeIntent({ ...intent, body: {} }), remember({ n: 2 }), intend('Late')])
      const state = async () => [
        (await api.getIntent(intent)).status,
        (await api.listContexts({ query })).contexts.map(({ context_data }) => context_data.n),
        await texts(),
      ]
      const { previous_snapshot_id } = await api.restoreSnapshot({ ...snapshot, body: { apply: true } })
      expect(await state()).toEqual(['pending', [1, 2, 1], ['Early', 'Late']])
      await api.restoreSnapshot({ snapshot_id: previous_snapshot_id, body: { apply: true } })
      expect(await state()).toEqual(['completed', [1, 2, 1, 2], ['Early', 'Late']])
    })
  })

  it('answers a query by status and dates, newest first', async () => {
    for (const text of ['a', 'b']) await api.completeIntent({ ...(await intend(text)), body: {} })
    await intend('c')
    const asked = (date_range) =>
      add('queryJournal', { query: { type: 'intent_history', filters: { status: 'completed', date_range } } })
    expect(await asked({ start: '2020-01-01T09:00:00+09:00' })).toMatchObject({
      count: 2,
      results: [{ intent_text: 'b' }, { intent_text: 'a' }],
    })
    expect((await asked({ end: '2020-01-01' })).count).toBe(0)
  })

  // prettier-ignore
  it.each([
    ['createJournalSession', { user_id: '' }, 'user_id'],
    ['createIntent', { intent_text: 'a', intent_type: 'b', priority: 11 }, 'priority'],
    ['createIntent', { intent_text: ' ', intent_type: 'b' }, 'intent_text'],
    ['createIntent', { intent_text: 'a', intent_type: 'b', session_id: 'nobody' }, 'session_id'],
    ['createIntent', { intent_text: 'a', intent_type: 'b', parent_intent_id: 'nothing' }, 'parent_intent_id'],
    ['createResonance', { state: 'aligned', intensity: 1.01, agents: [] }, 'intensity'],
    ['createContext', { agent_type: 'a'.repeat(51), context_data: {} }, 'agent_type'],
    ['createContext', { agent_type: 'a', context_data: nested(30) }, 'context_data'],
    ['createChoicePoint', { intent_id: 'x', question: 'a', choices: [CHOICES[0], CHOICES[0]] }, 'choices'],
    ['createCycle', { phase: 'sigh' }, 'phase'],
    ['createSnapshot', { snapshot_type: 'weekly' }, 'snapshot_type'],
    ['queryJournal', { query: { type: 'intent_history', filters: { phase: 'intake' } } }, 'query.filters.phase'],
    ['queryJournal', { query: { type: 'intent_history', filters: { date_range: { end: 'soon' } } } }, 'query.filters.date_range.end'],
  ])('refuses bad input to %s, case %#', async (route, body, field) => {
    expect(await failure(route, { body: { session_id, ...body } })).toMatchObject({ status: 400, details: { validationErrors: [{ field }] } })
  })

  it('refuses a choice that was not offered', async () => {
    expect(await failure('decide', { ...(await ask()), body: { selected_choice_id: 'csv' } })).toMatchObject({
      status: 400,
      details: { validationErrors: [{ field: 'selected_choice_id' }] },
    })
  })

  it('answers 404 for an unknown id in any path', async () => {
    const ids = { sessionId: 'x', intent_id: 'x', choice_point_id: 'x', cycle_id: 'x', snapshot_id: 'x' }
    for (const route of ['getSession', 'getIntent', 'deleteIntent', 'getSnapshot', 'continueSession'])
      expect((await failure(route, ids)).status, route).toBe(404)
    const body = { status: 'completed', selected_choice_id: 'a', success: true }
    for (const route of [
      'heartbeat',
      'setSessionStatus',
      'updateIntent',
      'completeIntent',
      'decide',
      'completeCycle',
      'restoreSnapshot',
    ])
      expect((await failure(route, { ...ids, body })).status, route).toBe(404)
  })
})
