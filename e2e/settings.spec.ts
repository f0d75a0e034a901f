import { button, expect, openStorage, test } from './app'

test('settings are checked, take effect, persist and reset', async ({ app, page }) => {
  app.withSamples()
  await page.goto(`${app.url}/memory`)
  const list = page.getByRole('navigation', { name: 'Sessions' })
  await expect(list.getByTitle(/\d tokens$/)).toHaveCount(3)
  await button(page, 'Settings').click()
  await page.getByLabel('Default view of sessions').selectOption('list')
  await page.getByLabel('Show token estimates').uncheck()
  await page.getByLabel('Ask before deleting').uncheck()
  await page.getByRole('radio', { name: 'Keepits' }).check()
  await page.getByLabel('Weight of a pin').fill('7')
  await expect(button(page, 'Save')).toBeDisabled()
  await page.getByLabel('Weight of a pin').fill('0.9')
  await page.getByRole('radio', { name: 'This project' }).check()
  await page.getByLabel('Default tiers').selectOption('gentle')
  await button(page, 'Save').click()
  await expect(page.getByText('Settings saved.')).toBeVisible()

  await page.reload()
  await expect(page.getByRole('radio', { name: 'List' })).toBeChecked()
  await expect(list.getByRole('link')).toHaveCount(3)
  await expect(list.getByTitle(/\d tokens$/)).toHaveCount(0)
  expect(app.run('config', 'get', 'keepitDecay.pinnedWeight')).toBe('0.9\n')
  app.run('compress', '3f2a')
  await openStorage(page)
  await expect(page.getByText('Tiered, gentle')).toBeVisible()
  await button(page, 'Delete').click()
  await expect(page.getByText('Deleted v001.')).toBeVisible()

  await page.keyboard.press(',')
  await button(page, 'Reset to defaults').click()
  await expect(page.getByText('back at their defaults')).toBeVisible()
  expect(app.run('config', 'get', 'ui.defaultView')).toBe('timeline\n')
})

test('each moment has a switch and a budget, for all projects and for one', async ({ app, page }) => {
  app.withSamples()
  const settings = () => JSON.parse(app.run('projects', 'show', 'shop', '--json')).settings
  const open = async (section) => {
    await button(page, 'Settings').click()
    await page.getByRole('radio', { name: section }).check()
  }
  const save = async () => {
    await button(page, 'Save').click()
    await expect(page.getByRole('dialog')).toBeHidden()
  }
  app.run('config', 'set', 'defaults.briefTokens', '900')
  app.run('projects', 'set', 'failureRecallTokens', '250', '--project', 'shop')
  await page.goto(`${app.url}/memory`)
  await open('Recall')
  await expect(page.getByLabel('Tokens for the brief')).toHaveValue('900')
  await page.getByLabel('Recall at a prompt').uncheck()
  await page.getByLabel('Tokens for a prompt').fill('400')

  await page.getByRole('radio', { name: 'This project' }).check()
  await expect(page.getByLabel('Tokens for a prompt')).toHaveAttribute('placeholder', 'As for all: 400')
  await expect(page.getByLabel('Tokens for a failure')).toHaveValue('250')
  await page.getByLabel('Brief a session').selectOption('off')
  for (const wrong of ['5', 'many']) {
    await page.getByLabel('Tokens for the brief').fill(wrong)
    await expect(page.getByRole('radio', { name: 'This project (!)' })).toBeVisible()
    await expect(button(page, 'Save')).toBeDisabled()
  }
  await page.getByLabel('Tokens for the brief').fill('2000')
  await save()
  expect(settings()).toMatchObject({ promptRecallEnabled: false, promptRecallTokens: 400 })
  expect(settings().overrides).toEqual({ briefEnabled: false, briefTokens: 2000, failureRecallTokens: 250 })

  await page.goto(`${app.url}/memory/brief`)
  await expect(page.getByText('The brief is switched off')).toBeVisible()
  await open('This project')
  await page.getByLabel('Tokens for the brief').clear()
  await save()
  expect(settings().briefTokens).toBe(900)
})

test('a chosen theme outlasts a reload', async ({ app, page }) => {
  await page.goto(`${app.url}/memory`)
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)')
  await button(page, 'Switch light and dark').click()
  await page.reload()
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(19, 20, 25)')
})

test('excluding a project offers to purge it, and an entry that matches nothing says so', async ({ app, page }) => {
  app.withSamples()
  const held = () => JSON.parse(app.run('sessions', '--all', '--json')).filter(({ registered }) => registered)
  async function exclude(entries) {
    await button(page, 'Settings').click()
    await page.getByLabel('Excluded projects').fill(entries)
    await button(page, 'Save').click()
  }
  const question = page.getByRole('alertdialog', { name: 'Purge 3 sessions?' })
  await page.goto(`${app.url}/memory`)
  await exclude('shop\nshpo')
  await expect(page.getByText('"shpo" in excludedProjects matches no folder')).toBeVisible()
  await button(question, 'Cancel').click()
  expect(held()).toHaveLength(3)

  await exclude('')
  await expect(page.getByRole('dialog')).toBeHidden()
  await exclude('shop')
  await button(question, 'Purge for good').click()
  await expect(page.getByText('Purged 3 sessions.')).toBeVisible()
  expect(held()).toEqual([])
})
