// Who may talk to the server. Any web page can send requests to loopback, so being on loopback is not enough.
import { timingSafeEqual } from 'node:crypto'
import type { RequestHandler } from 'express'
import { CarryoverError } from '@carryover/shared'
import { sha256 } from '../../system/hash'

const COOKIE = 'carryover_token'
const POLICY =
  "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

export const isLoopback = (hostname: string): boolean => /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname)

export const securityHeaders: RequestHandler = (_request, response, next) => {
  response.set({
    'Content-Security-Policy': POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
    'Cross-Origin-Resource-Policy': 'same-origin',
  })
  next()
}

/** A server on another address is reached by names that it cannot know, and there the token stands guard. */
export const sameOriginOnly =
  (boundHost: string): RequestHandler =>
  (request, _response, next) => {
    const { host = '', origin } = request.headers
    if (isLoopback(boundHost) && !isLoopback(host.replace(/:\d+$/, ''))) {
      throw new CarryoverError('FORBIDDEN', 'This server answers only to localhost. Open the address that it printed.')
    }
    if (origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`) {
      throw new CarryoverError('FORBIDDEN', "Requests from other sites are refused. Use Carryover's own page.")
    }
    next()
  }

export function requireToken(token: string): RequestHandler {
  const digest = sha256(token)
  const matches = (given: string | undefined): boolean =>
    given !== undefined && timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(digest))
  return (request, response, next) => {
    const { token: linked } = request.query
    if (request.method === 'GET' && typeof linked === 'string' && matches(linked)) {
      response.cookie(COOKIE, Buffer.from(token).toString('base64url'), { httpOnly: true, sameSite: 'strict' })
      return response.redirect('/')
    }
    const cookie = new RegExp(`(?:^|; )${COOKIE}=([\\w-]+)`).exec(request.headers.cookie ?? '')?.[1]
    const bearer = /^Bearer (.+)/i.exec(request.headers.authorization ?? '')?.[1]
    if (matches(bearer) || matches(cookie && Buffer.from(cookie, 'base64url').toString())) return next()
    throw new CarryoverError(
      'UNAUTHORIZED',
      'Open the link that the server printed, or send "Authorization: Bearer <CARRYOVER_TOKEN>".',
    )
  }
}
