// What a sentence's own words say of it. Structure decides first; these lists only add to it.

const INTERJECTION = String.raw`(?:(?:ok(?:ay)?|good|great|perfect|excellent|right|alright|now|next|first|then|finally|also|so)\b[\s,.!:—–-]*)*`
const INTENT = String.raw`(?:let me|let's|i'll|i will|i(?: also| still| just)? (?:need|want) to|i'm going to|i should|need to)(?: (?:also|now|just|first|quickly))*`
const IMPERATIVE = String.raw`(?=(?:add|update|run|fix|check|create|write|remove|delete|verify|test|commit|push|implement|wire|replace|move|rename|build|make|use|handle|change|read|look|find|apply|rewrite|refactor|register|extract|simplify|start|close|mark)\b)`
const ANNOUNCEMENT = new RegExp(
  String.raw`^${INTERJECTION}${INTENT} |^(?=now|next|first|then|finally|also)${INTERJECTION}${IMPERATIVE}`,
  'i',
)
const MOVES_ON = /^(?:now|next|finally)\b.{0,70}[:：]$|(?:します|しましょう|してみます|ていきます)[。:：]?$/i
const FILLER =
  /^(?:(?:(?:\w+ ){1,2}(?:question|point|catch|call|idea)|you're (?:\w+ )?right|perfect|excellent|great|good|sure|exactly|interesting|ok(?:ay)?|i see|got it|(?:now )?i (?:can )?(?:see|understand|have|found) (?:the |a |an |all |enough |everything |what )[^.:`]{0,50}|now i (?:see|understand))\W*|let me know\b.*)$/i
const COURTESY =
  /^(?:(?:(?:Good|Great) (?:question|point|catch|call|idea)|Perfect|Excellent|Great|Good|I see|Ah|OK)[.!] +)+(?=\S)/

const TURNS_ROUND =
  /^(?:but|however|still,|that said|actually|wait|hmm|oh wait|no,|yet|though|on second thought|then again|even so|nevertheless|regardless|correction|scratch that|update:|edit:)|^(?:でも|しかし|ただし|ただ、|とはいえ|いや|やはり|但是|不过)/i
const REVERSAL =
  /\b(?:i was wrong|my (?:mistake|bad)|i misread|i misunderstood|correction:|scratch that|on second thought|changed my mind|after all|(?:was|were) (?:incorrect|wrong|mistaken))\b|訂正|撤回|間違/i
const DIAGNOSIS =
  /\b(?:root cause|the (?:real |actual |key )?(?:problem|issue|bug|cause|fix|catch|culprit)(?: here)?(?: is| was|:)|caus(?:e[sd]|ing)|turn(?:s|ed) out|that's why|which is why|this (?:means|explains)|fail(?:s|ed|ing|ure) (?:because|since|in|with)|found it|false positive|pre-existing)|原因|問題は/i
const REASON =
  /\b(?:because|since|so (?:that|it|the|we|i)|therefore|instead|rather than|due to|reason|which means|trade-?off|decid\w+|decision|recommend\w*|intentional(?:ly)?|deliberate(?:ly)?|on purpose|never|always|must|unless|otherwise|but|however|cannot|can't|won't|doesn't|don't|isn't|wasn't|not|no longer|still|remain(?:s|ing)|out of scope|skipp(?:ed|ing)|avoids?|breaks?|workaround)\b|ため|なので|理由|ではなく|しない|必ず|ただし|決定|因为|所以|不要|必须/i

const EXPLAINS =
  /\b(?:because|since|so (?:that|it|the|we|i)|instead|rather than|which (?:means|will|would)|intentional|deliberate|on purpose|trade-?off|to avoid|would (?:break|cause|create)|doesn't|don't|can't|cannot|won't)|ため|なので|理由/i
const CAUSE = String.raw`(?:root|real|actual|underlying) (?:cause|problem|issue|bug|reason)`
/** It says what the cause is, or heads the passage that does. It does not just mention that there is one. */
const ROOT_CAUSE = new RegExp(
  String.raw`\b(?:(?:is|was|found) the ${CAUSE}|${CAUSE}(?: here| of [^.]{1,60}?)? (?:is|was))\b|^[#* ]*(?:\w+ )?${CAUSE}\b[^.\n]{0,20}(?::|$)|原因は|が原因`,
  'im',
)
const EXCUSES =
  /\b(?:exception|acceptable|is fine|can stay|no need|leave (?:it|them|these)|harmless|not (?:needed|necessary))\b/i
const CHECKS_PASS =
  /^[^`]{0,50}\b(?:tests?|lint\w*|checks?|build|everything|all)\b[^`]{0,30}\b(?:pass(?:es|ing|ed)?|green|clean)\b[^`]{0,50}$/i
const PROPOSAL =
  /\b(?:(?:the|a) (?:\w+ )?fix (?:here )?(?:is|would be)|I(?:'d| would)? (?:recommend|suggest)|next step(?: is| would be|:))\b.{20,}[^:?]$/i
const PRESENTS = /^(?:here(?:'s| is| are)|below|以下)/i
const HEDGE = /\b(?:might|maybe|perhaps|probably|possibly|could be|looks like|seems|i think|i wonder)\b|かもしれ/i
const REFERS_BACK =
  /^(?:[a-z.…](?!\w*[A-Z_(.])|(?:This|That|These|Those|It|They|So|Then|Otherwise|Instead|Which)\b|これ|それ|この|その)/

const RULE =
  /(?:^|[,;:–-] |\b(?:please|should|must|we|you|and|also|remember|to) )(?:always|never)\b|\b(?:overriding|as a rule|in general|please (?:use|keep|write|stick)|from now on|going forward|in (?:the )?future|every time|must(?: not)?|(?:we|i) (?:prefer|don't want|do not want))\b|(?:^(?:stop(?= \w+ing)|avoid)|(?:^|[,;:–-] |\b(?:please|and|but|also) )(?:don'?t|do not)) (?!know|think|see|understand|get|have|worry|remember)|必ず|常に|今後|禁止|しないで|やめて|ようにして|不要|必须/i
const LASTING =
  /(?:^|[,;:–-] |\b(?:please|and|also|remember(?: to)?|(?:make sure|want you|need) to|(?:you|we) (?:should|must)|^we) )(?:always|never)\b(?! mind)|\b(?:as a rule|from now on)\b|^(?:\w+,? )?(?:going forward|in (?:the )?future|every time)\b(?!.*\b(?:can|could|might|maybe)\b)|必ず|常に|今後|禁止|毎回|必须/i
const NEGATION = /\b(?:not|no|never|don'?t|stop|avoid|without)\b|n't\b|ない|ません|禁止|やめて|不要/i
const LOCAL = /\b(?:don'?t|do not) \w+ (?:it|this|that|them|those|anything)\b|^>/i
const NO_REQUEST = new RegExp(
  [
    String.raw`^(?:(?:ok|so|but|and|also|hmm|no|yes)\W+)*(?:wh(?:y|at|ere|ich|o)|how|is|are|does|because|it'?s?|there|that'?s?|\w+[^e\W]ed)\b(?! about)`,
    String.raw`^(?:(?:ok|so|but|and)\W+)*(?:i|we|you) (?:just |also |now )?(?:\w+[^e\W]ed|have|had|did|am|was|got|get|see|saw|ran)\b`,
    String.raw`^(?!.*\b(?:sure|ensure|check|verify|should|must|please|pls|can|until|need)\b)(?:\S+ ){1,5}(?:is|are|was|were|has|fails?|failed|shows)\b`,
    String.raw`^(?:in|for|on|with|the|this|like|or|as|if|not same|want to|can it)\b[^,]*$`,
    String.raw`^\w+ \w+ed\.?$|(?:ました|でした|てる|ている|ですか|なぜ.*)[。？?]?$`,
  ].join('|'),
  'i',
)
const FOR_NOW = /\b(?:yet|for now|until|first|this time|right now)\b|まだ|一旦|とりあえず/i

/** It only says what comes next. One that gives its reason says more. */
export const isAnnouncement = (sentence: string): boolean =>
  (ANNOUNCEMENT.test(sentence) || MOVES_ON.test(sentence)) && !/\bbecause\b/.test(sentence)

/** A promise for later, or an offer, is no sign of work that goes on. */
export const isAboutToAct = (sentence: string): boolean =>
  ANNOUNCEMENT.test(sentence) &&
  !/^(?:I'll|I will|let me know|let's)|[?？]$|\b(?:you|your|when|if|once)\b/i.test(sentence)

/** What an announcement is of: "add the index", from "Now let me add the index:". */
export const purposeOf = (sentence: string): string => sentence.replace(ANNOUNCEMENT, '').replace(/[.:：。]$/, '')

export const isFiller = (sentence: string): boolean => sentence.length < 400 && FILLER.test(sentence)

export const withoutCourtesy = (line: string): string => line.replace(COURTESY, '')

/** It limits or takes back what stands before it, which must not be told without it. */
export const takesBack = (sentence: string): boolean =>
  (TURNS_ROUND.test(sentence) && !/^(?:butt|wait(?:ing|s|ed)|thought|yeti)/i.test(sentence)) || REVERSAL.test(sentence)

/** It announces work for a reason of its own, or work that the sentence before it had found unnecessary. */
export const overrides = (sentence: string, before: string): boolean =>
  ANNOUNCEMENT.test(sentence) &&
  (/\b(?:since|because|instead|anyway|regardless)\b/.test(sentence) || EXCUSES.test(before))

export const admitsError = (text: string): boolean => REVERSAL.test(text)

/** The agent's reply gives up what it said before. */
export const concedes = (reply: string): boolean =>
  /^(?:\w+[,.!] )*(?:you're (?:\w+ )?right|you were (?:\w+ )?right|no, I|fair point)/i.test(reply) ||
  REVERSAL.test(reply)

/** The user's words turn down what the agent said or did. */
export const objects = (words: string): boolean =>
  /^(?:no[ ,.]|nope|wait\b|actually\b|are you sure|that's (?:not|wrong)|i don't (?:think|like|want)|whoops|revert|undo|いや|違う|ちがう)|\b(?:too? much|(?:put|change) (?:it|that|\w+ \w+) back|still (?:not|fail|broken|doesn't))/i.test(
    words.slice(0, 120),
  )

export const isDiagnosis = (text: string): boolean => DIAGNOSIS.test(text)

export const namesRootCause = (text: string): boolean => ROOT_CAUSE.test(text)

/** It only points at what follows. */
export const presents = (sentence: string): boolean => PRESENTS.test(sentence) || /[:：]$/.test(sentence)

/** It says no more than that the checks pass, which the calls tell better. */
export const reportsChecks = (sentence: string): boolean => CHECKS_PASS.test(sentence)

export const proposes = (sentence: string): boolean => PROPOSAL.test(sentence)

/** A stricter test than `givesReason`. */
export const explains = (text: string): boolean => EXPLAINS.test(text)

export const isHedged = (text: string): boolean => HEDGE.test(text)

/** It cannot be read without the paragraph before it. */
export const refersBack = (sentence: string): boolean => REFERS_BACK.test(sentence)

export const givesReason = (text: string): boolean => REASON.test(text)

/** It tells the agent how to work, and not just for the moment. */
export const isRule = (sentence: string): boolean =>
  RULE.test(sentence) && !FOR_NOW.test(sentence) && !/[?？]\W*$/.test(sentence)

/** It says in so many words that it holds from now on. */
export const isLasting = (sentence: string): boolean =>
  LASTING.test(sentence) &&
  !/\b(?:for now|this time|right now|today)\b|一旦|とりあえず|今回/i.test(sentence) &&
  !/[?？]\W*$|\w\.{3}$/.test(sentence)

export const forbids = (sentence: string): boolean => NEGATION.test(sentence)

export const isConditional = (clause: string): boolean =>
  /\b(?:if|when|unless|once|before|after)\b|(?:たら|なら|場合|とき)は?$/i.test(clause)

/** It cannot be read apart from its turn, or holds for that turn alone. */
export const isLocal = (sentence: string): boolean => LOCAL.test(sentence)

/** It tells of what has happened, or asks to be told something, and so asks for no work. */
export const reportsOrAsks = (sentence: string): boolean => !isLasting(sentence) && NO_REQUEST.test(sentence)
