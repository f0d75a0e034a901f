<script setup lang="ts">
import { chosenIn, isByAgent, type Alternative, type ChoicePoint } from '@carryover/shared'
import { computed, nextTick, ref, useId, useTemplateRef, watch } from 'vue'
import { api } from '../../api/client'
import { useTask } from '../../api/loading'
import NoticeBox from '../../ui/NoticeBox.vue'
import ReferenceLink from '../../ui/ReferenceLink.vue'
import TimeAgo from '../../ui/TimeAgo.vue'
import { remarksOn } from './entries'

const { point } = defineProps<{ point: ChoicePoint }>()
const name = useId()
/** What is being entered: another option, or words of one's own. */
const [picked, ownWords, rationale] = [ref<string>(), ref<string>(), ref('')]
const wordsField = useTemplateRef('wordsField')
const isEditing = computed(() => picked.value !== undefined || ownWords.value !== undefined)
function stopEditing(): void {
  picked.value = ownWords.value = undefined
  rationale.value = ''
}
watch(() => [point.status, point.selected_choice_id].join(), stopEditing)

function pick(id: string): void {
  picked.value = id === point.selected_choice_id ? undefined : id
  ownWords.value = undefined
}
async function startAnswering(): Promise<void> {
  ownWords.value = ''
  await nextTick()
  wordsField.value?.focus()
}

const settling = useTask(async (verdict: 'decide' | 'dismiss' | 'reopen') => {
  const { choice_point_id } = point
  const decision_rationale = rationale.value.trim() || null
  if (verdict !== 'decide') await api[`${verdict}Question`]({ choice_point_id })
  else if (picked.value)
    await api.decide({ choice_point_id, body: { selected_choice_id: picked.value, decision_rationale } })
  else await api.answerQuestion({ choice_point_id, body: { answer: ownWords.value ?? '', decision_rationale } })
  stopEditing()
})

const isTaken = ({ id }: Alternative): boolean =>
  id === point.selected_choice_id || point.selected_choice_ids.includes(id)
/** Words of one's own may mean any of the options, so none is then called not taken. */
const isAnsweredFreely = computed(() => point.selected_choice_ids.some((id) => /^answer(?:_\d+)?$/.test(id)))
const worded = (value: unknown): string =>
  [value]
    .flat()
    .map((part) => (typeof part === 'string' ? part : JSON.stringify(part)))
    .join(', ')
const implied = ({ implications }: Alternative): string =>
  Object.entries(implications)
    .map(([key, value]) => `${key === 'detail' ? '' : `${key}: `}${worded(value)}`)
    .join(' · ')
</script>

<template>
  <form class="card stack" :aria-label="point.question" @submit.prevent="settling.run('decide')">
    <div>
      <h2>{{ point.question }}</h2>
      <p class="facts">
        <span v-if="point.status === 'pending'" class="badge caution">undecided</span>
        <span v-else-if="point.status !== 'decided'" class="badge">{{ point.status }}</span>
        <TimeAgo :time="point.decided_at ?? point.created_at" />
        <span v-if="isByAgent(point)">by an agent</span>
        <span v-if="point.reference"><ReferenceLink :reference="point.reference" /></span>
      </p>
    </div>
    <div>
      <label v-for="choice in point.choices" :key="choice.id" class="row choice" :class="{ chosen: isTaken(choice) }">
        <input
          type="radio"
          :name
          :checked="choice.id === (isEditing ? picked : point.selected_choice_id)"
          @change="pick(choice.id)"
        />
        <span class="grow"
          >{{ choice.description }} <small class="soft">{{ implied(choice) }}</small></span
        >
        <span v-if="isTaken(choice)" class="soft small number">chosen</span>
        <span v-else-if="point.decided_at && !isAnsweredFreely" class="soft small number">not taken</span>
      </label>
    </div>
    <p v-if="point.decision_rationale"><span class="label">Why</span> {{ point.decision_rationale }}</p>
    <p v-for="{ lead, words, reference } in remarksOn(point)" :key="lead" class="soft small">
      {{ lead }} “{{ words }}” <ReferenceLink v-if="reference" :reference />
    </p>
    <p v-for="earlier in point.history" :key="earlier.decided_at" class="soft small">
      Earlier, <TimeAgo :time="earlier.decided_at" />: {{ chosenIn(point, earlier.selected_choice_id) }}
      <template v-if="earlier.decision_rationale">({{ earlier.decision_rationale }})</template>
    </p>
    <input
      v-if="ownWords !== undefined"
      ref="wordsField"
      v-model="ownWords"
      class="field"
      aria-label="Your answer"
      placeholder="Your answer"
      required
    />
    <div v-if="isEditing" class="row">
      <input v-model="rationale" class="field grow" aria-label="Why" placeholder="Why? (optional)" />
      <button class="button" type="button" @click="stopEditing">Cancel</button>
      <button class="button primary" :disabled="settling.isRunning">Decide</button>
    </div>
    <div v-else class="row verdicts">
      <button class="button quiet small" type="button" @click="startAnswering">Answer in your own words</button>
      <button
        v-if="point.status !== 'pending'"
        class="button quiet small"
        type="button"
        :disabled="settling.isRunning"
        @click="settling.run('reopen')"
      >
        Reopen
      </button>
      <button
        v-if="point.status === 'pending' || point.status === 'decided'"
        class="button quiet small"
        type="button"
        :disabled="settling.isRunning"
        @click="settling.run('dismiss')"
      >
        Dismiss
      </button>
    </div>
    <NoticeBox v-if="settling.error" kind="failure">{{ settling.error.message }}</NoticeBox>
  </form>
</template>

<style scoped>
form {
  gap: 8px;
  padding: 12px 14px;
  overflow-wrap: anywhere;
}
.choice {
  align-items: baseline;
  margin: 0 -6px;
  padding: 5px 8px;
  border-radius: var(--radius);
  cursor: pointer;
}
.choice input {
  margin: 0;
  translate: 0 2px;
}
.verdicts {
  flex-wrap: wrap;
  justify-content: end;
}
.chosen {
  background: var(--accent-wash);
}
small {
  display: block;
  font-size: 12px;
}
</style>
