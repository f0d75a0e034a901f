// Markdown's tokens as elements. Raw HTML is text, and an image is only its description, so nothing is fetched.
import MarkdownIt from 'markdown-it'
import { h, type VNodeChild } from 'vue'
import type { Decorate } from './decorating'
import { highlighted } from './highlighting'

const parser = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable('lheading')
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false })
type Token = ReturnType<typeof parser.parse>[number]

function wrap(token: Token, children: VNodeChild[]): VNodeChild {
  if (token.hidden) return children
  // A transcript's headings are no part of the page's own outline.
  if (token.type === 'heading_open') return h('p', { class: ['heading', token.tag] }, children)
  if (token.tag === 'ol') return h('ol', { start: token.attrGet('start') }, children)
  if (token.tag !== 'a') return h(token.tag, children)
  const href = String(token.attrGet('href'))
  return /^https?:\/\//i.test(href)
    ? h('a', { href, target: '_blank', rel: 'noreferrer noopener' }, children)
    : children
}

function leafOf(token: Token, decorate: Decorate, isInLink: boolean): VNodeChild {
  const { type, content } = token
  if (type === 'inline') return nodesOf(token.children ?? [], decorate)
  if (type === 'fence' || type === 'code_block')
    return h('pre', { class: 'code' }, highlighted(content.trimEnd(), token.info.trim().split(' ')[0] ?? '', decorate))
  if (type === 'code_inline') return h('code', decorate(content, isInLink))
  if (type === 'image') return h('span', { class: 'soft' }, decorate(`[image${content && `: ${content}`}]`, true))
  return type === 'hr' || type.endsWith('break') ? h(token.tag) : decorate(content, isInLink)
}

function nodesOf(tokens: Token[], decorate: Decorate): VNodeChild[] {
  const root: VNodeChild[] = []
  const open: { token: Token; children: VNodeChild[] }[] = []
  for (const token of tokens) {
    if (token.nesting === 1) {
      open.push({ token, children: [] })
      continue
    }
    const closed = token.nesting === -1 ? open.pop() : undefined
    const node = closed
      ? wrap(closed.token, closed.children)
      : leafOf(
          token,
          decorate,
          open.some((one) => one.token.tag === 'a'),
        )
    ;(open.at(-1)?.children ?? root).push(node)
  }
  return root
}

export const markdownNodes = (text: string, decorate: Decorate): VNodeChild[] =>
  nodesOf(parser.parse(text, {}), decorate)
