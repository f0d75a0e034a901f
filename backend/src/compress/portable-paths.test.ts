import { expect, it } from 'vitest'
import { isPersonalFolder, portablePaths } from './portable-paths'

const r = String.raw
const UUID = '3f2a91c0-1111-4111-8111-111111111111'

it.each([
  ['/home/dev/shop', 'Edit `/home/dev/shop/src/tax.ts`', 'Edit `src/tax.ts`'],
  ['/home/dev/shop', 'cd /home/dev/shop && ls "/home/dev/shop/"', 'cd . && ls "./"'],
  ['/home/dev/shop', 'It is in /home/dev/shop.', 'It is in ..'],
  ['/home/dev/shop', '/home/dev/shop-old/a /home/dev/shop.git', '$HOME/shop-old/a $HOME/shop.git'],
  ['/home/dev/shop', 'at file:///home/dev/shop/a.js:3', 'at a.js:3'],
  ['/home/dev/shop', 'cd ~/shop/src', 'cd src'],
  ['/home/dev/shop', r`cc -I/home/dev/shop/inc "a\n/home/kim/b" 2>/tmp/log`, r`cc -Iinc "a\n$HOME/b" 2>$TMPDIR/log`],
  ['/home/dev/shop', '${CACHE:-/tmp/go}', '${CACHE:-$TMPDIR/go}'],
  ['/home/dev/shop', '--- a/home/dev/.zshrc', '--- a$HOME/.zshrc'],
  ['/home/dev/shop', '<path>/home/dev/shop/a</path> vscode://file/home/dev/b', '<path>a</path> vscode://file$HOME/b'],
  ['/home/dev/shop', 'PATH=/bin:/root/bin:~/bin', 'PATH=/bin:$HOME/bin:$HOME/bin'],
  ['/Users/dev/my shop', r`/Users/dev/my\ shop/a /Users/dev/my shop/b`, 'a b'],
  ['/Users/dev/shop', '/var/folders/zz/a1_b2/T/x.png /private/tmp/y /var/tmp', '$TMPDIR/x.png $TMPDIR/y $TMPDIR'],
  ['/Users/dev/shop', `/tmp/claude-501/-Users-dev-shop/${UUID}/a.txt`, '$TMPDIR/claude-501/…/…/a.txt'],
  ['/Users/dev/shop', `~/.claude/projects/-Users-dev-shop/${UUID}.jsonl`, '$HOME/.claude/projects/…/….jsonl'],
  ['/private/tmp/shop', '/tmp/shop/a /private/tmp/shop/b /tmp/c', 'a b $TMPDIR/c'],
  [r`C:\Users\Jo Doe\shop`, r`c:\Users\Jo Doe\shop\src\a.ts /c/Users/Jo Doe/shop/b`, r`src\a.ts b`],
  [r`C:\shop`, r`{"f":"C:\\shop\\a.ts"} C:/shop/b`, '{"f":"a.ts"} b'],
  [r`C:\shop`, r`C:\Users\Jo Doe\notes.txt and D:\Users\kim is it`, r`$HOME\notes.txt and $HOME is it`],
  [r`C:\shop`, r`C:\Users\JODOE~1\AppData\Local\Temp\a C:\Windows\Temp\b`, r`$TMPDIR\a $TMPDIR\b`],
  [null, r`/mnt/c/Users/kim/a \\wsl$\Ubuntu\home\kim\b`, r`$HOME/a $HOME\b`],
  ['/', '/etc/hosts /srv/people/jo/a', '/etc/hosts $HOME/a'],
])('in %s, writes %s as %s', (cwd, text, portable) => {
  expect(portablePaths(cwd, '/srv/people/jo')(text)).toBe(portable)
})

it.each([
  'https://example.com/home/news and https://example.com/app/a',
  'src/tmp/a.ts, ./tmp/b, pages/home/index.vue, ${root}/tmp/c',
  'diff --git a/tmp/a.ts b/home/index.vue',
  '/tmpl/a /rooted /application /usr/bin/env',
  'about ~5/10 of them, in <root></root>',
])('leaves %s alone', (text) => {
  expect(portablePaths('/app')(text)).toBe(text)
})

it('takes no longer over a long line of near misses than its length warrants', () => {
  const text = `${'1'.repeat(100_000)} ${'C:\\Users\\a b '.repeat(10_000)}${'/tmp'.repeat(20_000)}`
  const start = performance.now()
  expect(portablePaths('/app')(text)).not.toContain('Users')
  expect(performance.now() - start).toBeLessThan(3000)
})

it('knows a folder whose name is a person and not a project', () => {
  expect(['/home/dev', r`C:\Users\kim`, '/tmp', '/home/dev/shop'].map(isPersonalFolder)).toEqual([
    true,
    true,
    true,
    false,
  ])
})
