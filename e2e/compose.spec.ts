import { readFileSync } from 'node:fs'
import { demoSessions } from '../backend/src/demo/sessions'
import { estimateTokens } from '../shared/src/tokens'
import { expect, test } from './app'

test('with no sessions, it says where it looked and offers a demo', async ({ app, page }) => {
  await page.goto(app.url)
  await expect(page.getByText(app.claudeDir)).toBeVisible()
  await page.getByRole('button', { name: 'Try the demo' }).click()
  await expect(page.getByText('Fix rounding in checkout totals')).toBeVisible()
  await page.getByRole('button', { name: 'Leave the demo' }).click()
  await expect(page.getByText('No sessions were found')).toBeVisible()
})

test('sessions are added, ticked, fitted to a budget, copied and downloaded', async ({ app, page }) => {
  for (const script of demoSessions(Date.now())) app.write(script)
  await page.goto(app.url)
  await page.getByRole('button', { name: 'Add all' }).click()
  await page.getByRole('checkbox', { name: /Fix rounding/ }).check()
  await page.getByRole('checkbox', { name: /duplicate invoices/ }).check()

  await page.getByLabel('Budget').fill('100')
  await expect(page.getByRole('alert')).toContainText(/need \d+ tokens/)
  await page.getByLabel('Budget').fill('1.5k')
  await expect(page.getByTestId('handover')).toContainText('(pinned) Invoices are never deleted or edited.')

  await page.getByRole('button', { name: 'Copy' }).click()
  const copied = await page.evaluate(() => navigator.clipboard.readText())
  expect(copied).toContain('Prices are integer cents everywhere.')
  expect(copied).not.toContain('partial refunds')
  expect(estimateTokens(copied)).toBeGreaterThan(1350)
  expect(estimateTokens(copied)).toBeLessThanOrEqual(1500)

  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Download' }).click()
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(copied)
})
