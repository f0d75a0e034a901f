// Every repetition here is bounded or anchored to a rare prefix, so no text makes masking slow.

/** Secrets that their own shape gives away. */
const SHAPES: [kind: string, pattern: RegExp][] = [
  ['anthropic key', /sk-ant-[\w-]{20,400}/],
  ['openai key', /sk-(?:(?:proj|svcacct|admin|or-v1)-[\w-]{20,400}|[A-Za-z0-9]{32,200})/],
  ['github token', /gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{30,255}/],
  ['gitlab token', /gl(?:pat|rt|dt|ptt)-[\w.-]{20,200}/],
  ['aws key', /(?:AKIA|ASIA)[0-9A-Z]{16}\b/],
  ['google key', /AIza[\w-]{35}|GOCSPX-[\w-]{24,64}|ya29\.[\w.-]{30,2000}/],
  ['slack token', /x(?:ox[abeprs]|app)-\d[\w-]{10,250}/],
  [
    'webhook',
    /hooks\.slack\.com\/services\/[\w/]{20,120}|discord(?:app)?\.com\/api\/webhooks\/\d{5,25}\/[\w-]{20,120}/,
  ],
  ['stripe key', /[sr]k_(?:live|test)_[A-Za-z0-9]{16,250}|whsec_[A-Za-z0-9+/]{24,100}/],
  ['npm token', /npm_[A-Za-z0-9]{36,100}/],
  ['pypi token', /pypi-AgE[\w-]{30,1000}/],
  ['hugging face token', /hf_[A-Za-z0-9]{30,100}/],
  ['sendgrid key', /SG\.[\w-]{16,32}\.[\w-]{30,64}/],
  ['twilio key', /SK[0-9a-f]{32}\b/],
  ['telegram token', /\d{8,10}:AA[\w-]{32,34}/],
  ['age key', /AGE-SECRET-KEY-1[0-9A-Z]{58}/],
  [
    'provider key',
    /(?:do[opr]_v1_|shp(?:at|ss|ca)_|lin_api_|gsk_|xai-|pplx-|r8_|ntn_|sbp_|dapi)[A-Za-z0-9]{30,200}|(?:dckr_pat_|hvs\.|tskey-)[\w-]{24,300}/,
  ],
  ['jwt', /eyJ[\w-]{8,4000}\.eyJ[\w-]{4,16000}\.[\w-]{0,2000}/],
]
const SHAPED = new RegExp(
  `(?<![A-Za-z0-9])(?<![A-Za-z0-9]-(?=eyJ))(?:${SHAPES.map(([, { source }]) => `(${source})`).join('|')})`,
  'g',
)

/** Key material, to its last line or, where output was cut or numbered, for as long as the lines look like it. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:(?!-----BEGIN )[^]){0,12000}?-----END [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----|(?:(?:\\n|[\s\d→]){1,16}[A-Za-z0-9+/=]{16,4000}){1,200})/g
const URL_PASSWORD = /(:\/\/[^\s:/@'"`]{0,100}:)([^\s/'"`]{1,200})(?=@[\w[])/g
const AUTHORIZATION = /\b((?:Bearer|Authorization["']?: ?["']?(?:Basic|Token)) )([\w.~+/=-]{8,4000})/gi
const COMMAND_LINE =
  /(--(?:password|token|api-key|secret) ["']?|curl (?:[^\n]{0,200}? )?(?:-u|--user) ["']?[\w.@-]{1,100}:)([^\s"'`]{4,200})/g
const ASSIGNMENT =
  /(pass(?:word|wd|phrase)|[_.-](?:pass|pwd)|secret|token|(?:api|access|secret|private|signing|encryption|account|auth|master)[_-]?key(?:_base)?|credentials?)(\\?["'`]?(?:[ \t]{0,4}(?::=|=>|[:=])[ \t]{0,4}| is ))(?:(\\?["'`])([^\n"'`]{1,400}?)(?=\3)|([^\s"'`,;&\\]{1,400}))/gi

const PLACEHOLDER =
  /^(?:[$<{%[(*/~]|\.\.|…|x{3}|your|example|redacted|placeholder|(?:null|none|true|false|undefined|required|string|password)$)|\$\{|\.\.\.|[A-Z]_[A-Z_]+$/i
const CODE = /[([{<]|^[=>&!]|^[A-Za-z_$][\w$]*(?:\??\.[A-Za-z_$][\w$]*)+[)!\]}]*$/

/** Most texts have neither, which is quicker to find out: what every shape has, and what every other pattern needs. */
const LONG_RUN = /[\w.+/-]{15}/
const SIGNS = /pass|pwd|secret|token|key|credential|bearer|authorization|curl |:\/\//i

const redacted = (kind: string): string => `[redacted: ${kind}]`

const isPlaceholder = (value: string): boolean => {
  const match = PLACEHOLDER.exec(value)
  // The last alternative is for the names of variables, such as DB_PASSWORD, which are all in capitals.
  return match !== null && (!/^[A-Z]_/i.test(match[0]) || /^[A-Z\d_]+$/.test(value))
}

/** Mixed enough that nobody chose it as a word or a name. */
function looksRandom(value: string): boolean {
  if (/\s/.test(value) || value.length < 12) return false
  const changes = value.match(/[a-z][A-Z\d]|\d[A-Za-z]|[A-Z]\d/g)?.length ?? 0
  return /\d/.test(value) ? changes >= 2 : changes >= value.length / 5
}

function isAssignedSecret(key: string, separator: string, value: string, isQuoted: boolean): boolean {
  // A quote that opens onto a space was closing some other string.
  if (isPlaceholder(value) || (isQuoted ? value !== value.trim() : CODE.test(value))) return false
  const isShellStyle = separator === '=' && key === key.toUpperCase()
  if (/pass|pwd/i.test(key) && value.length >= 4) {
    const isMixed = /[A-Za-z]/.test(value) && /\d|[!@#$%^*+]./.test(value)
    if (/^.(pass|pwd)$/i.test(key) || separator.endsWith(' is ')) return isMixed && !/\s/.test(value)
    return isMixed || isShellStyle || (isQuoted && (!/\s/.test(value) || /phrase/i.test(key)))
  }
  return looksRandom(value) || (isShellStyle && /secret/i.test(key) && value.length >= 8)
}

function maskAssignment(
  all: string,
  key: string,
  separator: string,
  quote = '',
  quoted?: string,
  bare?: string,
): string {
  const value = quoted ?? bare?.replace(/[.)}\]]+$/, '') ?? ''
  if (!isAssignedSecret(key, separator, value, quoted !== undefined)) return all
  const kind = /pass|pwd/i.test(key) ? 'password' : 'secret'
  return `${key}${separator}${quote}${redacted(kind)}${bare?.slice(value.length) ?? ''}`
}

/** Replaces each secret with `[redacted: kind]`. Masking a masked text changes nothing. */
export function maskSecrets(text: string): string {
  const hasSigns = SIGNS.test(text)
  let masked = hasSigns ? text.replace(PRIVATE_KEY, redacted('private key')) : text
  if (LONG_RUN.test(masked))
    masked = masked.replace(SHAPED, (_, ...groups: unknown[]) =>
      redacted(SHAPES[groups.findIndex(Boolean)]?.[0] ?? 'secret'),
    )
  if (!hasSigns) return masked
  return masked
    .replace(URL_PASSWORD, (all, before: string, value: string) =>
      isPlaceholder(value) && value !== 'password' ? all : before + redacted('password'),
    )
    .replace(AUTHORIZATION, (all, before: string, value: string) =>
      !isPlaceholder(value) && (looksRandom(value) || /basic/i.test(before)) ? before + redacted('token') : all,
    )
    .replace(COMMAND_LINE, (all, before: string, value: string) =>
      !isPlaceholder(value) && (/\d/.test(value) || before.endsWith(':')) ? before + redacted('password') : all,
    )
    .replace(ASSIGNMENT, maskAssignment)
}

export type Mask = (text: string) => string
