<script setup lang="ts">
import { chosenIn, type Alternative, type ChoicePoint } from '@carryover/shared'
import { ref, useId, watch } from 'vue'
import { api } from '../../api/client'
import { useTask } from '../../api/loading'
import NoticeBox from '../../ui/NoticeBox.vue'
import ReferenceLink from '../../ui/ReferenceLink.vue'
import TimeAgo from '../../ui/TimeAgo.vue'

const { point } = defineProps<{ point: ChoicePoint }>()
const [name, picked, rationale] = [useId(), ref(point.selected_choice_id), ref('')]
watch(
  () => point.selected_choice_id,
  (id) => ([picked.value, rationale.value] = [id, '']),
)
const deciding = useTask(() =>
  api.decide({
    choice_point_id: point.choice_point_id,
    body: { selected_choice_id: picked.value ?? '', decision_rationale: rationale.value.trim() || null },
  }),
)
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
  <form class="card stack" :aria-label="point.question" @submit.prevent="deciding.run()">
    <div>
      <h2>{{ point.question }}</h2>
      <p class="facts">
        <span v-if="!point.decided_at" class="badge caution">undecided</span>
        <TimeAgo :time="point.decided_at ?? point.created_at" />
        <span v-if="point.metadata.author === 'agent'">by an agent</span>
        <span v-if="point.reference"><ReferenceLink :reference="point.reference" /></span>
      </p>
    </div>
    <div>
      <label
        v-for="choice in point.choices"
        :key="choice.id"
        class="row choice"
        :class="{ chosen: choice.id === point.selected_choice_id }"
      >
        <input v-model="picked" type="radio" :name :value="choice.id" />
        <span class="grow"
          >{{ choice.description }} <small class="soft">{{ implied(choice) }}</small></span
        >
        <span v-if="point.decided_at" class="soft small number">{{
          choice.id === point.selected_choice_id ? 'chosen' : 'not taken'
        }}</span>
      </label>
    </div>
    <p v-if="point.decision_rationale"><span class="label">Why</span> {{ point.decision_rationale }}</p>
    <p v-for="earlier in point.history" :key="earlier.decided_at" class="soft small">
      Earlier, <TimeAgo :time="earlier.decided_at" />: {{ chosenIn(point, earlier.selected_choice_id) }}
      <template v-if="earlier.decision_rationale">({{ earlier.decision_rationale }})</template>
    </p>
    <div v-if="picked !== point.selected_choice_id" class="row">
      <input v-model="rationale" class="field grow" aria-label="Why" placeholder="Why? (optional)" />
      <button class="button" type="button" @click="picked = point.selected_choice_id">Cancel</button>
      <button class="button primary" :disabled="deciding.isRunning">Decide</button>
    </div>
    <NoticeBox v-if="deciding.error" kind="failure">{{ deciding.error.message }}</NoticeBox>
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
.chosen {
  background: var(--accent-wash);
}
small {
  display: block;
  font-size: 12px;
}
</style>
