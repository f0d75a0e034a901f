import { onDemand } from '../../system/on-demand'
import type { Context } from '../context'

type Operation = (context: Context, ...rest: never[]) => Promise<unknown>

const { maskedResult } = onDemand(() => import('./masking'), 'maskedResult')

const allMasking = <Operations extends Record<string, Operation>>(operations: Operations): Operations =>
  Object.fromEntries(
    Object.entries(operations).map(([name, run]) => [
      name,
      (context: Context, ...rest: never[]) => maskedResult(context, () => run(context, ...rest)),
    ]),
  ) as Operations

export const operations = {
  light: {
    ...allMasking({
      ...onDemand(() => import('./overview'), 'getJournal'),
      ...onDemand(
        () => import('./sessions'),
        'listJournalSessions',
        'createJournalSession',
        'heartbeat',
        'setSessionStatus',
        'continueSession',
      ),
      ...onDemand(
        () => import('./intents'),
        'createIntent',
        'listIntents',
        'getIntent',
        'updateIntent',
        'completeIntent',
        'deleteIntent',
      ),
      ...onDemand(
        () => import('./rhythm'),
        'createResonance',
        'listResonances',
        'createCycle',
        'listCycles',
        'completeCycle',
      ),
      ...onDemand(() => import('./contexts'), 'createContext', 'mergeContext', 'latestContext', 'listContexts'),
      ...onDemand(() => import('./choices'), 'createChoicePoint', 'listChoicePoints', 'recordDecision'),
      ...onDemand(() => import('./verdicts'), 'decide', 'answerQuestion', 'dismissQuestion', 'reopenQuestion'),
      ...onDemand(() => import('./snapshots'), 'createSnapshot', 'listSnapshots', 'getSnapshot', 'restoreSnapshot'),
      ...onDemand(() => import('./query'), 'queryJournal'),
    }),
    // These mask by themselves, or give no text.
    ...onDemand(() => import('./sessions'), 'getAnySession'),
    ...onDemand(() => import('./overview'), 'listOpenWork', 'findQuestion'),
    ...onDemand(() => import('./upkeep'), 'keepUpJournal'),
  },
}
