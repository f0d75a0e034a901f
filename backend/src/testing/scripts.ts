import { CompressionSettings, DecayConfig } from '@carryover/shared'
import { markersIn } from '../catalog/keepits/markers'
import { weighed } from '../catalog/keepits/weights'
import { readConversation } from '../clients/claude-code/reader/read'
import { SessionScript } from '../clients/claude-code/samples/script'
import { compress, materialOf } from '../compress/compress'
import { maskConversation } from '../compress/masking'
import { uuidFrom } from '../system/hash'

class TestScript extends SessionScript {
  /** Ordinary turns, to put a budget under pressure. */
  work(turns, topic = 'module') {
    for (let i = 0; i < turns; i++) {
      this.user(`Please tidy ${topic}${i} and give its export a clearer name.`)
        .read(`src/${topic}${i}.ts`, `export const scale${i} = (value) => value * ${i}\n`.repeat(30))
        .edit(`src/${topic}${i}.ts`, `scale${i}`, `multiplyBy${i}`)
        .assistant(`The export of ${topic}${i} is now multiplyBy${i}. It had ${i + 2} callers, all in folder ${i * 7}.`)
    }
    return this
  }
}

/** The same name gives the same id. `day` is in March 2026. */
export const aSession = (name = 'one', { day = 12, ...options } = {}) =>
  new TestScript({ sessionId: uuidFrom(name), start: new Date(Date.UTC(2026, 2, day, 9)).toISOString(), ...options })

export const read = (source, options) => readConversation([Buffer.from(source.jsonl?.() ?? source)], options)

export async function compressScript(script, input, decay = DecayConfig.parse({})) {
  const { sessionId } = script
  const conversation = await read(script)
  const keepits = markersIn(sessionId, conversation, (text) => text).map((keepit) => weighed(keepit, decay))
  const settings = CompressionSettings.parse(
    typeof input === 'number' ? { mode: 'budget', targetTokens: input } : input,
  )
  const material = materialOf({ sessionId, conversation: maskConversation(conversation), keepits }, settings)
  const compressed = await compress(material, settings, decay, 'v001')
  return { ...compressed, text: compressed.textAs('v001') }
}

export const occurrences = (text, part) => text.split(part).length - 1

export const section = (text, heading) => text.split(`## ${heading}\n`)[1]?.split(/\n\n## |\n<!-- \/carryover/)[0] ?? ''
