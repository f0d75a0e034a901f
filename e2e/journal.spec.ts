import AxeBuilder from '@axe-core/playwright'
import { button, expect, test } from './app'

test("a session's journal leads from open work to a snapshot and back", async ({ app, page }) => {
  app.withSamples()
  await page.goto(`${app.url}/memory/sessions/3f2a`)
  await button(page, 'Open its journal').click()
  await expect(page.getByRole('link', { name: '3f2a91c0:1' }).first()).toBeVisible()
  await expect(page.getByRole('link', { name: /e41c86fa/ })).toHaveCount(0)
  await page.getByRole('radio', { name: 'Snapshots' }).check()
  await button(page, 'Take a snapshot').click()
  await expect(button(page, 'Restore')).toBeVisible()
  await page.getByRole('radio', { name: 'Intents' }).check()
  await page
    .getByLabel(/^Status of/)
    .first()
    .selectOption('cancelled')
  await expect(page.getByLabel(/^Status of/).first()).not.toHaveClass(/good/)
  await page.goBack()
  await button(page, 'Restore').click()
  await expect(page.getByText('Before a restore')).toBeVisible()
  await page.goForward()
  await expect(page.getByLabel(/^Status of/).first()).toHaveValue('completed')
})

test('what an agent records appears, is drawn, and is decided on the page', async ({ app, page }) => {
  app.withSamples()
  await page.goto(`${app.url}/memory/journal?project=*&tab=decisions`)
  const post = async (path, data) => (await page.request.post(`${app.url}/api/memory/${path}`, { data })).json()
  const { session_id } = await post('sessions', { user_id: 'agent' })
  const { intent_id } = await post('intents', { session_id, intent_text: 'Store it', intent_type: 'task' })
  const choices = ['PostgreSQL', 'SQLite'].map((description) => ({ id: description, description }))
  await post('choice-points', { session_id, intent_id, question: 'どのエンジン?', choices })
  await post('breathing-cycles', { session_id, phase: 'intake' })
  await post('resonances', { session_id, state: 'aligned', intensity: 0.85, agents: ['kana'] })
  const card = page.getByRole('form', { name: 'どのエンジン?' })
  for (const name of ['SQLite', 'PostgreSQL']) {
    await card.getByRole('radio', { name }).check()
    await card.getByLabel('Why').fill(`${name} fits`)
    await button(card, 'Decide').click()
    await expect(card).toContainText(`Why ${name} fits`)
  }
  await expect(card).toContainText(/SQLite\s*not taken[^]*Earlier.*SQLite \(SQLite fits\)/)
  await page.getByRole('radio', { name: 'Rhythm' }).check()
  for (const name of ['aligned, 0.85: kana', 'intake, running'])
    await expect(page.getByRole('img', { name })).toBeVisible()
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([])
})
