import { expect, it } from 'vitest'
import { maskSecrets } from './secrets'

// Made here, so that no scanner takes this file for a leak.
const random = (length) => 'aB3dE7gH1jK9mN5pQ2sT8vW4yZ6'.repeat(9).slice(0, length)

it.each([
  ['key sk-ant-api03-§ here', random(80)],
  ['sk-proj-§', random(60)],
  ['ghp_§', random(36)],
  ['github_pat_§', random(70)],
  ['glpat-§', random(20)],
  ['AKIA§', random(16).toUpperCase()],
  ['AIza§', random(35)],
  ['xoxb-12-§', random(30)],
  ['https://hooks.slack.com/services/T1/B2/§', random(24)],
  ['sk_live_§', random(24)],
  ['_authToken=npm_§', random(36)],
  ['hf_§', random(34)],
  ['eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.§', random(43)],
  ['-----BEGIN RSA PRIVATE KEY-----\n§\n-----END RSA PRIVATE KEY-----', random(64)],
  ['-----BEGIN OPENSSH PRIVATE KEY-----\n  2\t§\n(cut)', random(64)],
  ['postgres://app:§@db.example.com/shop', 'p@ss-w0rd'],
  ['redis://:§@cache:6379', 'letmein'],
  ['Authorization: Bearer §', random(30)],
  ['Authorization: Basic §', 'dXNlcjpwYXNz'],
  ['curl -sk -u admin:§ https://x', 'letmein'],
  ['psql --password §', 'hunter22'],
  ['DB_PASSWORD=§', 'swordfish'],
  ['password: §', 'Tr0ub4dor'],
  ['{"password": "§"}', 'swordfish'],
  ['{\\"api_key\\":\\"§\\"}', random(24)],
  ['aws_secret_access_key = §', `${random(20)}/${random(19)}`],
  ['the password is §.', 'hunter22'],
  ['https://x/cb?access_token=§&a=1', random(32)],
])('masks %j', (template, secret) => {
  const masked = maskSecrets(template.replace('§', secret))
  expect(masked).toMatch(/\[redacted: [a-z ]+\]/)
  expect(masked).not.toContain(secret.slice(-7))
  expect(maskSecrets(masked)).toBe(masked)
})

it.each([
  'commit 394f81fab87f71aa8938d91ff7a067c524ff344b in 3f2a91c0-5b1e-4c7d-9a20-6e8f0d4b7a11',
  'const token = await getToken(user1)',
  'password: string',
  'password = request.body.password2',
  'max_tokens: 4096',
  'PASSWORD=$DB_PASSWORD API_KEY=${KEY} token: "<your token>"',
  'secret: "GITHUB_WEBHOOK_SECRET"',
  '"\\npassword=" + password + "\\n"',
  'the password is stored in the keychain',
  'task-management-and-other-long-hyphenated-words',
  'http://localhost:3000/users/@me',
  'Authorization: Bearer $TOKEN',
])('leaves %j alone', (text) => expect(maskSecrets(text)).toBe(text))
