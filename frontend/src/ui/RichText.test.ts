import { mount } from '@vue/test-utils'
import { expect, it } from 'vitest'
import RichText from './RichText.vue'

const shown = (text, props) => mount(RichText, { props: { text, ...props } })

it('links only to the web, and makes no element of HTML or an image', () => {
  const text = shown('<b>a</b> ![logo](https://example.com/a.png) [b](file:///etc/passwd) [c](https://example.com)')
  expect(text.findAll('a, b, img').map((node) => node.attributes('href'))).toEqual(['https://example.com'])
  expect(text.text()).toContain('<b>a</b> [image: logo]')
})

it('highlights a typed keepit across Markdown, labels it once and hides its marker', () => {
  const keepits = [{ content: 'Use `cents` only', weight: 0.8, origin: 'marker' }]
  const text = shown('##keepit0.80##Use `cents` only\n\nMore', { hasMarkers: true, decorations: { keepits } })
  expect(text.findAll('mark').map((mark) => [mark.text(), mark.attributes('data-weight')])).toEqual([
    ['Use', '0.80'],
    ['cents', undefined],
    ['only', undefined],
  ])
  expect(text.text()).not.toContain('##')
})

it('clips a long text, but never before what is being looked for', async () => {
  const long = `${'line\n'.repeat(100)}needle`
  const text = shown(long, { language: '', limit: 50 })
  expect(text.text()).not.toContain('needle')
  await text.setProps({ decorations: { find: 'NEEDLE' } })
  expect(text.get('mark').text()).toBe('needle')
})
