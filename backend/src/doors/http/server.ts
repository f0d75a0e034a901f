import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { API_BASE, CarryoverError, SessionId } from '@carryover/shared'
import express from 'express'
import type { Carryover } from '../../carryover'
import type { Launch } from '../../clients/client'
import { hasCode } from '../../system/codes'
import { apiRouter, noSuchRoute } from './api'
import { answerFailure } from './failures'
import { isLoopback, requireToken, sameOriginOnly, securityHeaders } from './guards'
import { handlersOf } from './handlers'
import { ServedStore } from './served-store'

export interface ServerOptions {
  host: string
  port: number
  token?: string
  demo?: boolean
  /** What runs Carryover in a shell. */
  command: string
  launch: Launch
  /** The built web app. */
  webFolder: string
  log: (message: string) => void
}

export interface Server {
  url: string
  /** The address to open: with the token, where there is one. */
  link: string
  close: () => Promise<void>
}

export async function startServer(
  memory: Carryover,
  { host, port, token, demo, command, launch, webFolder, log }: ServerOptions,
): Promise<Server> {
  if (!token && !isLoopback(host)) {
    throw new CarryoverError(
      'FORBIDDEN',
      `On ${host}, other machines could read your sessions. Set CARRYOVER_TOKEN to a long secret first.`,
    )
  }
  const served = new ServedStore(memory, command, log)
  const app = express()
  app.disable('x-powered-by').disable('etag')
  app.use(securityHeaders, sameOriginOnly(host), token ? [requireToken(token)] : [])
  app.use(API_BASE, apiRouter(handlersOf(served, launch), served.events))
  app.use(express.static(webFolder, { index: false }))
  app.use(['/api', '/assets'], noSuchRoute)
  // The page is about to ask for it, and a thread can be reading while the browser loads the page.
  app.get('/memory/sessions/:sessionId', ({ params }, _response, next) => {
    const sessionId = SessionId.safeParse(params.sessionId).data
    if (sessionId) served.memory.getOutline(sessionId).catch(() => {})
    next()
  })
  app.get('/{*splat}', (_request, response) => response.sendFile('index.html', { root: webFolder }))
  app.use(noSuchRoute, answerFailure(log))

  const server = app.listen(port, host)
  try {
    await once(server, 'listening')
  } catch (error) {
    if (!hasCode(error, 'EADDRINUSE', 'EACCES', 'EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN')) throw error
    const why =
      error.code === 'EADDRINUSE' ? 'it is in use, perhaps by Carryover itself' : `the system refused (${error.code})`
    throw new CarryoverError(
      'PORT_UNAVAILABLE',
      `Cannot listen on ${host} port ${port}: ${why}. Choose another with --port or --host.`,
    )
  }
  await served.show(demo)

  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host
  const url = `http://${name}:${(server.address() as AddressInfo).port}`
  async function close(): Promise<void> {
    server.close()
    server.closeAllConnections()
    await served.close()
  }
  return { url, link: token ? `${url}/?token=${encodeURIComponent(token)}` : url, close }
}
