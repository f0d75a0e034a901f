import { createPinia, setActivePinia } from 'pinia'
import { expect, it } from 'vitest'
import { effectScope } from 'vue'
import { defineCommands, keyOf, useCommands } from './commands'

function pressed(init, tag = 'div') {
  const event = new KeyboardEvent('keydown', init)
  return Object.defineProperty(event, 'target', { value: document.createElement(tag) })
}

it('takes a single key in a field for typing, and Ctrl or Cmd as one', () => {
  expect(keyOf(pressed({ key: 'j' }))).toBe('j')
  expect(keyOf(pressed({ key: 'j' }, 'input'))).toBeUndefined()
  expect(keyOf(pressed({ key: 'k', metaKey: true }, 'input'))).toBe('Mod+K')
  expect(keyOf(pressed({ key: 'M', ctrlKey: true, shiftKey: true }))).toBe('Mod+Shift+M')
})

it('lets a page take over a key while it lives, and a dialog silence both', () => {
  setActivePinia(createPinia())
  const ran = []
  const [shell, page] = ['shell', 'page'].map((title) => {
    const scope = effectScope()
    scope.run(() => defineCommands({ find: { title, key: '/', run: () => ran.push(title) } }))
    return scope
  })
  const press = (isInDialog) => useCommands().press(pressed({ key: '/' }), isInDialog)
  press(false)
  press(true)
  page.stop()
  press(false)
  shell.stop()
  expect(ran).toEqual(['page', 'shell'])
})
