// Over half of a transcript's bytes are copies and bookkeeping. This reads a long line without them, where it safely can.
import { isObject, objectOf, parseOrNot, type Json } from '../../../system/json'
import { blocksOf } from './blocks'

const LEAST_BYTES = 2000
const HEAD_BYTES = 512
const CLOSING_BRACE = 125

// A quote inside a string is escaped, so none of these can match within one.
const BOOKKEEPING = /^\{"type":"(file-history-snapshot|api-request[\w-]*)"/
const PROGRESS = '"type":"progress","data":'
const AFTER_PROGRESS = Buffer.from(',"toolUseID":')
const PARENT_CALL = Buffer.from('"parentToolUseID":')
const DETAILS = Buffer.from('toolUseResult":{"')
/** The second copy of a file or of a command's output. Other details hold answers, plans and reports. */
const COPIED_DETAILS = /^(filePath"|stdout"|type":"(text","file"|image"|create"|update"))/
/** A plan's details name its file too. */
const PLAN = Buffer.from('"plan":')
const NEEDED = ['message', 'timestamp', 'isSidechain']
const RECORD_START = Buffer.from('Uuid":')

/** Whether the part to pass over ends as a record does and holds no other, as a damaged line would. */
const isPlain = (bytes: Buffer, from: number): boolean =>
  bytes[bytes.length - 1] === CLOSING_BRACE && !bytes.includes(RECORD_START, from)

/** The text must prove to be a whole record, or the cut was made inside a nested one. */
function recordOf(text: string): Json | undefined {
  const record = text.includes('\ufffd') ? undefined : parseOrNot(text)
  return isObject(record) && 'uuid' in record && 'parentUuid' in record && 'type' in record ? record : undefined
}

/** The record less what nothing reads. Undefined where the line has to be parsed in full. */
export function skim(bytes: Buffer): Json | undefined {
  if (bytes.length < LEAST_BYTES) return undefined
  const head = bytes.toString('latin1', 0, HEAD_BYTES)
  const type = BOOKKEEPING.exec(head)?.[1]
  if (type) return isPlain(bytes, 0) ? { type } : undefined

  const data = head.indexOf(PROGRESS)
  if (data !== -1) {
    const rest = bytes.lastIndexOf(AFTER_PROGRESS)
    if (rest < data || !isPlain(bytes, head.length)) return undefined
    const record = recordOf(`${bytes.toString('utf8', 0, data + PROGRESS.length)}0${bytes.toString('utf8', rest)}`)
    return record && ('parentToolUseID' in record || !bytes.includes(PARENT_CALL, data)) ? record : undefined
  }

  const details = head.includes('"type":"user"') ? bytes.indexOf(DETAILS) : -1
  const value = details + DETAILS.length
  const opening = bytes.toString('latin1', value, value + 30)
  if (details === -1 || !COPIED_DETAILS.test(opening) || !isPlain(bytes, value)) return undefined
  if (opening.startsWith('filePath') && bytes.includes(PLAN, value)) return undefined
  const record = recordOf(`${bytes.toString('utf8', 0, details)}toolUseResult":0}`)
  // What follows the details is lost with them. That may say whose words a text beside the result is.
  if (!record || NEEDED.some((field) => !(field in record))) return undefined
  return blocksOf(objectOf(record.message).content).every(({ type }) => type === 'tool_result') ? record : undefined
}
