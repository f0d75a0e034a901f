// A real disk that is full, and then read-only. Mounting one needs a mount namespace, which .ci/run gives it.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Writer } from '../bench/generating.mjs'
import { Machine } from '../bench/machine.mjs'
import { executable } from '../scripts/workspace.mjs'

test('a full disk is 507 and loses nothing, and read-only folders can be read', async (context) => {
  const machine = new Machine()
  for (const folder of [machine.home, machine.claudeDir]) {
    mkdirSync(folder)
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'tmpfs', folder])
    context.after(() => execFileSync('umount', [folder]))
  }
  const failure = (...args) =>
    spawnSync(process.execPath, [executable, ...args], { env: machine.env, encoding: 'utf8' }).stderr
  const writer = new Writer(1)
  const [start, id] = [writer.turn(9), writer.sessionId]
  machine.write(writer, start)
  machine.run('sync')
  const whole = start + writer.session(200_000)
  const filler = join(machine.home, 'filler')
  await machine.serve(async (url) => {
    const post = async (path, body) =>
      (await fetch(`${url}/api/memory/${path}`, { method: 'POST', body: JSON.stringify(body) })).status
    assert.equal(await post('notes', { text: 'Before' }), 201)
    assert.throws(() => writeFileSync(filler, Buffer.alloc(9e6)), { code: 'ENOSPC' })
    machine.write(writer, whole)
    assert.deepEqual(
      [await post(`sessions/${id}/versions`, { mode: 'uniform' }), await post('notes', { text: 'word '.repeat(1900) })],
      [507, 507],
    )
    assert.match(failure('sync'), /The disk is full/)
    assert.equal(machine.run('show', id, '--raw').stdout, start)
    rmSync(filler)
    assert.equal(await post('notes', { text: 'After' }), 201)
  })
  execFileSync('mount', ['-o', 'remount,ro', machine.claudeDir])
  machine.run('sync')
  assert.match(machine.run('notes', '--all').stdout, /After[^]*Before/)
  assert.match(machine.run('check').stdout, /The store is sound/)

  execFileSync('mount', ['-o', 'remount,ro', machine.home])
  assert.equal(machine.run('show', id, '--raw').stdout, whole)
  assert.match(failure('compress', id), /PERMISSION_DENIED/)
  // A failing disk is mounted like this, which is when a backup matters most.
  assert.match(machine.run('backup', join(machine.folder, 'all.zip')).stdout, /Wrote/)
})
