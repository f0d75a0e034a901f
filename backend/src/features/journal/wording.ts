// What kind of thing a user's words are, in English or Japanese. Pure.

const START_LENGTH = 400
const HESITATION = String.raw`(?:h+m+|u+[hm]+|wait|hold on|well|sorry|not sure|no idea|i don'?t know|うーん|えーと|わからない)`
const OPENERS = new RegExp(
  String.raw`^(?:(?:${HESITATION}|ok(?:ay)?|so|but|and|please|first)(?![a-z])[\s,.!、]*)+`,
  'i',
)
const ONLY_HESITATES = new RegExp(String.raw`^(?:${HESITATION}[\s,.!、。…]*)+$`, 'i')
const ASKS_TO_BE_TOLD =
  /^(?:(?:what|why|how|which)\b(?! ?ever| about| you)|explain\b|(?:tell|show) me\b|give (?:me )?(?:an? )?example)|(?:教えて|説明して|調べて)|(?:ですか|ますか|だろう?|だっけ|って何)。?$/i
/** With a question mark, these make an answer unsure. They do not make it a question. */
const HEDGES = /\b(?:probably|maybe|perhaps|i (?:think|guess|would say)|i'd say)\b/gi
const GOES_ON =
  /^(?:(?:ok(?:ay)?|yes|sorry|please|let'?s|you got stuck|can you)[\s,.!]+)*(?:(?:continue|keep going|carry on|go on|resume)(?: please)?(?:$|[,.!?])|続けて|続きを)/i
const RESUMES =
  /^(?:(?:ok(?:ay)?|yes|please|let'?s|can (?:you|we))[\s,.!]+)*(?:(?:continue|keep going|carry on|go on|resume|pick (?:it )?up)(?: (?:from )?where (?:we|you|i) (?:left|stopped|were)(?: off)?| (?:with )?(?:the|our) (?:last|previous) (?:work|session|task)| (?:the )?work(?:ing)?| from (?:yesterday|last time))?|where (?:were we|did we (?:leave off|stop))|(?:前回の|作業の?を?)?続(?:けて|き(?:から|を)?)(?:ください|お願い(?:します)?|やって)?)(?:,? please)?[\s.!?。]*$/i
const WHY_IT_STOPPED =
  /^[^.!,\n]{0,30}\b(?:limits?|quota|crash(?:ed)?|restarted|disconnected|back)\b[^.!,\n]{0,20}[.!,]+\s*/i
const UNDOES =
  /^(?:no(?:pe)?[\s,.!]+)+(?:please |let'?s )?(?:remove|revert|undo|drop|delete|roll back|take) (?:this|that|it|those|these|them)\b|^(?:いや)+[、\s]*(?:それ|これ)[はを]?(?:戻して|消して|やめて|削除して)/i
const REFUSES =
  /^(?:no(?:pe)?|nah|いいえ|いや)(?:[\s.!。]*$|[\s,、]+(?:thanks|don'?t|do not|not (?:now|yet)|leave it|keep (?:it )?as is|いらない|しなくて|そのまま))/i

const firstLineOf = (text: string): string => text.trimStart().slice(0, START_LENGTH).split('\n', 1)[0]?.trim() ?? ''

export const firstSentenceOf = (text: string): string =>
  firstLineOf(text).split(/(?<=[.!?]) +|(?<=[。！？])/, 1)[0] ?? ''

export const withoutHedges = (text: string): string => {
  const sure = text.replace(HEDGES, '')
  return sure === text ? text : sure.replace(/\s*\?/, '')
}

/** The words ask back or put off, and so settle nothing. */
export function asksBack(text: string): boolean {
  if (ONLY_HESITATES.test(firstLineOf(text))) return true
  const sentence = withoutHedges(firstSentenceOf(text.trimStart().slice(0, START_LENGTH).replace(OPENERS, '')))
  return /[?？]$/.test(sentence) || ASKS_TO_BE_TOLD.test(sentence)
}

/** The words only tell the agent to carry on. */
export const goesOn = (text: string): boolean => GOES_ON.test(firstLineOf(text))

/** They say no more than that, or ask where the work stood. A few words may first say why it stopped. */
export const resumesWork = (text: string): boolean =>
  text.length < START_LENGTH && (RESUMES.test(text.trim()) || RESUMES.test(text.trim().replace(WHY_IT_STOPPED, '')))

/** The words take back what has just been done. */
export const undoes = (text: string): boolean => UNDOES.test(firstLineOf(text))

/** The words say no to an offer. "No, I mean…" does not. */
export const refuses = (text: string): boolean => REFUSES.test(firstLineOf(text))
